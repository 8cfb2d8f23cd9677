#!/usr/bin/env bash
# A game sees its own changes to files, as it would unchecked, and nobody else does. $3 is saver.c.
saver=$(realpath "$3")
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"
export HOME=$scratch/home

mkdir -p home real/{slots/old,empty,kept}
echo mine | tee real/{a,b,c,d,e,f,g,h,slots/1,slots/old/2,kept/3,kept/4} >real/target
ln -s target real/link
ln -s kept real/linked
cp -a real unchecked
cat >play <<'END'
set -e
cd "$1"
"$2"
echo more >>link
echo more >>"$PWD/linked/../linked/3"
chmod 400 kept/4
rmdir slots 2>/dev/null && exit 1
mv slots renamed
rm -r renamed/old empty
mkdir -p slots/new
ln -s ../kept/3 slots/5
find . -printf '%p %y\n' | sort
cat target linked/3 slots/5 renamed/1
stat -c %a kept/4
END
bash play unchecked "$saver" >expected

describe() {
    find real -printf '%p %m %T@ %C@\n' | sort
    grep -r '' real | sort
}
before=$(describe)
# shellcheck disable=SC2016 # the launcher expands them
names '' --inputs keys --rates 30,60 -- \
    bash -c 'bash play real "$0" 2>&1 | diff expected - >&2 && exec "$toy"' "$saver"
same "$(describe)" "$before"

# A write that the library doesn't see is refused, if the kernel has Landlock 2 or later.
landlock=$(perl -e 'print syscall(444, 0, 0, 1)')
cannot_tell 'before it called SDL2' -- env -u LD_PRELOAD sh -c 'echo spoilt >real/a'
same "$(<real/a)" "$( ((landlock >= 2)) && echo mine || echo spoilt)"

# The file has no blocks, so this takes no real space.
cannot_tell 'a shorter --duration' -- sh -c 'truncate -s 2G huge; sleep 100'
[[ ! -e huge ]] || fail "a file is left"
same "$(ls tmp)" ''

mkdir 'odd: name'
ln -s tmp by-link
for TMPDIR in "$scratch/odd: name" "$scratch/by-link"; do
    names '' --inputs keys --rates 30,60 -- "$toy" saves
done
