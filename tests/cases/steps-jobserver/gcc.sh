#!/bin/sh
case "$*" in
*second.c*) echo second >> events ;;
*first.c*)
    for _ in $(seq "$PATIENCE"); do grep -qs second events || sleep 0.1; done
    if grep -qs second events; then echo met >> events; fi
    ;;
*) exec "$REAL_GCC" "$@" ;;
esac
[ -z "${HANG-}" ] || exec sleep 60
exec "$REAL_GCC" "$@"
