# Symptom: none; two members of a team, with caches and checkouts of their own, share a Redis server.
# Right result: the second gets the first one's object, unless a header differs.
. ./caches.sh
use_cache ccache
need redis-server
export NVWRAP_GPU=none

redis-server --port 0 --unixsocket "$private/redis" --save '' --dir "$private" > redis.log &
servers=$!
timeout 20 sh -c "until [ -S '$private/redis' ]; do sleep 0.1; done"

# member NAME HITS VALUE
member() (
    mkdir "$1" && cd "$1"
    printf '#include "value.h"\nconst char *value = VALUE;\n__global__ void fill(int *v) { *v = 1; }\n' > k.cu
    echo "#define VALUE \"$3\"" > value.h
    export XDG_CACHE_HOME="$PWD/facts" CCACHE_DIR="$PWD/ccache" SCCACHE_DIR="$PWD/sccache"
    [ "$NVWRAP_CACHE" = ccache ] || sccache --start-server
    hits "$2" $W -c k.cu
    [ "$NVWRAP_CACHE" = ccache ] || sccache --stop-server
    grep -q "$3" k.o
)

export CCACHE_REMOTE_STORAGE="redis+unix:$private/redis"
member first 0 value-one
member second 1 value-one
member third 0 value-two

command -v sccache || exit 0
use_cache sccache
export SCCACHE_REDIS_ENDPOINT="unix://localhost$private/redis"
member fourth 0 value-one
member fifth 1 value-one
