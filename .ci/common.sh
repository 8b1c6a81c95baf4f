# What the checks share. A check sources it while it is at the top of the checkout.
version=$(sed -n 's#^  <version>\(.*\)</version>#\1#p' pom.xml)
library_jar=$PWD/target/earshot-$version.jar
cli_jar=$PWD/target/earshot-cli.jar

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() { echo "$(basename "$0" .sh): $*" >&2; exit 1; }
