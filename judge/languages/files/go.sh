#!/bin/sh
# usage: go.sh GO MAIN FLAG... SOURCE...
# Go takes only the sources of one folder. It finds a project's other packages through go.mod.
go=$1 folder=$(dirname "$2")
shift 2
for word; do
    shift
    if [ "${word%.go}" = "$word" ] || [ "$(dirname "$word")" = "$folder" ]; then
        set -- "$@" "$word"
    fi
done
# Go ignores a go.mod in the folder for temporary files.
mkdir .cache
[ ! -f go.mod ] || { sed -i '/^go /d; /^toolchain /d' go.mod && echo "go $("$go" env GOVERSION | cut -c3- | cut -d. -f1,2)" >>go.mod; }
GO111MODULE=auto GOFLAGS=-mod=mod GOPROXY=off GOCACHE=$PWD/.cache TMPDIR=$PWD/.cache "$go" build -o judged-program "$@"
status=$?
rm -rf .cache
exit $status
