"""What the build, the tests and the benchmarks share."""
