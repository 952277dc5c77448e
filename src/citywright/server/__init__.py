"""The server. Bot workers import this package too, so this file imports nothing."""
