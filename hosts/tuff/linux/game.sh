#!/bin/sh
# shellcheck disable=SC2154 # tuff pack sets `zip` and `lua`.
script=$(readlink -f -- "$0")
runtime=${script%/*}/runtime
machine=@MACHINE@:/usr/lib64:/usr/lib
export LD_LIBRARY_PATH="$runtime/lib:${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$machine:$runtime/spare"
export LUA_PATH=";;$runtime/lua/?.lua" LUA_CPATH=";;$runtime/lua/?.so"
export TUFF_LUA="$lua"
exec "$runtime/tuff" "$@" "${script%/*}/$zip"
