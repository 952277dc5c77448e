"""What ``/metrics`` reports, for Prometheus.

Each is counted where the thing happens. A label is one of a few fixed words, never a client's text.
"""

from prometheus_client import Counter, Gauge, Histogram

QUICK = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
SLOW = (0.01, 0.1, 0.5, 1, 2, 5, 10, 30, 120)

REQUESTS = Counter("citywright_requests", "Requests answered.", ["route", "status"])
REQUEST_SECONDS = Histogram(
    "citywright_request_seconds", "From a request to its answer.", ["route"], buckets=QUICK
)
SOCKETS = Gauge("citywright_sockets", "Open sockets.")
LIVE_TABLES = Gauge("citywright_live_tables", "Tables in memory.")
TABLES_CREATED = Counter("citywright_tables_created", "New tables.", ["game"])
EVENTS = Counter("citywright_events", "Moves and other events stored.", ["game", "kind"])
WRITE_SECONDS = Histogram(
    "citywright_write_seconds", "Storing a change, until it is durable.", buckets=QUICK
)
BOT_SECONDS = Histogram(
    "citywright_bot_seconds", "A bot's wait for a worker and its thinking.", ["bot"], buckets=SLOW
)
BOT_FAILURES = Counter("citywright_bot_failures", "Times that a bot gave no move.")
