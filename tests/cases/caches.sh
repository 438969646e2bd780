# shellcheck shell=sh
# For the cases of ccache and sccache. Each gets a cache, and for sccache a server, of its own.
# shellcheck source=tests/cases/tools.sh
. ./tools.sh

for name in $(env | sed -n 's/^\(S\{0,1\}CCACHE_[A-Z0-9_]*\)=.*/\1/p'); do unset "$name"; done
private=$(mktemp -d)
export CCACHE_DIR="$private/ccache" CCACHE_CONFIGPATH=/dev/null
export SCCACHE_DIR="$private/sccache" SCCACHE_SERVER_UDS="$private/socket" SCCACHE_CONF="$private/none"
export SCCACHE_IDLE_TIMEOUT=120
servers='' sccache_used=''

# shellcheck disable=SC2086
clean_up() {
    [ -z "$sccache_used" ] || sccache --stop-server > /dev/null 2>&1 || true
    [ -z "$servers" ] || kill $servers
    rm -rf "$private"
}
trap clean_up EXIT

# An sccache before 0.9 knows no Unix sockets, and listens on this port of 127.0.0.1.
unused_port() {
    port=$((20000 + $$ % 10000))
    while grep -qs "$(printf ':%04X ' $port)" /proc/net/tcp /proc/net/tcp6; do port=$((port + 1)); done
    echo $port
}

# use_cache TOOL: skips the case if the tool is missing.
use_cache() {
    [ -n "$W" ] || exit 77
    need "$1"
    export NVWRAP_CACHE="$1"
    [ "$1" = sccache ] || return 0
    SCCACHE_SERVER_PORT=$(unused_port)
    export SCCACHE_SERVER_PORT
    sccache_used=yes
}

hit_count() {
    if [ "$NVWRAP_CACHE" = ccache ]; then
        ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { n += $2 } END { print n + 0 }'
    else
        sccache --show-stats | awk '/^Cache hits +[0-9]+$/ { print $3 }'
    fi
}

# errors_to FILE COMMAND...: saves the command's messages, without the shell's trace.
errors_to() {
    errors_file=$1
    shift
    "$@" 2> "$errors_file"
}

# start_redis: a server on the Unix socket $redis, until the case ends.
start_redis() {
    need redis-server
    redis=$private/redis
    redis-server --port 0 --unixsocket "$redis" --save '' --dir "$private" > "$private/redis.log" &
    servers=$!
    timeout 20 sh -c "until [ -S '$redis' ]; do sleep 0.1; done"
}

# hits N COMMAND...: the command passes, and N of its sources come from the cache.
hits() {
    hits_wanted=$(($(hit_count) + $1))
    shift
    "$@"
    test "$(hit_count)" = "$hits_wanted"
}
