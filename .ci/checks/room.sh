# The sound room and the page of "earshot diff" in Chromium and Firefox, from a copy of the
# command-line jar that is alone in its folder.
alone=$(mktemp -d)
trap 'rm -rf "$alone"' EXIT
cp target/earshot-cli.jar "$alone"
.ci/checks/room/run "$alone/earshot-cli.jar"
