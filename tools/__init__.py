"""Development tools: asset sources, generated docs and measurements."""
