# The command-line jar's licence list names every library in it, and the jar has the texts.
. .ci/common.sh
list=$(cat target/classes/META-INF/THIRD-PARTY.txt)
jar tf target/earshot-cli.jar | grep -x META-INF/THIRD-PARTY.txt >/dev/null
roots=$(jar tf target/earshot-cli.jar | grep '\.class$' | grep -vE '^(dev/earshot|META-INF)/' |
  sed -E 's#^(org|com)/##; s#/.*##' | sort -u)
[ -n "$roots" ]
for root in $roots; do
  grep -qi "$root" <<<"$list" || { echo "META-INF/THIRD-PARTY.txt does not name $root" >&2; exit 1; }
done

cd "$work"
jar xf "$cli_jar" META-INF
holds() { grep -q "$2" "META-INF/$1" || { echo "META-INF/$1 lacks: $2" >&2; exit 1; }; }
holds LICENSE 'Apache License'
holds NOTICE FastDoubleParser
holds earshot/LICENSE 'Permission is hereby granted'
holds BSD-3-Clause.txt 'Redistributions in binary form'
holds LGPL-2.1.txt 'END OF TERMS AND CONDITIONS'
