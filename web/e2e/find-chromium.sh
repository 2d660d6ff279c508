#!/bin/sh
# Prints $CHROMIUM or the Chromium on PATH. Nothing means Playwright's own.
for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
  command -v "$name" && break
done
exit 0
