"""Real servers, a real PostgreSQL and faults to put them through, for benchmarks and for tests."""
