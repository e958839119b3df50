"""The works of tools/benchmark.py."""
