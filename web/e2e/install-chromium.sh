#!/bin/sh
# Installs Chromium if there is none: from the system's packages where that is
# allowed, and otherwise Playwright's own build, which needs no root.
set -eu
[ -z "$(sh find-chromium.sh)" ] || exit 0

sudo=$([ "$(id -u)" = 0 ] || echo "sudo -n")
# Ubuntu's package is only a stub for a snap.
if grep -qs '^ID=debian' /etc/os-release && $sudo apt-get update -qq 2>/dev/null; then
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
else
  npx playwright install chromium
fi
