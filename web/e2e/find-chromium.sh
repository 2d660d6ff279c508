#!/bin/sh
# Prints the path of $CHROMIUM, or of a Chromium on PATH. If it prints nothing, Playwright uses its own build.
for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
  command -v "$name" && break
done
exit 0
