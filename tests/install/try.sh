#!/usr/bin/env bash
# Uses the pith on PATH. scripts/test-install runs this beside copies of the files that it names.
set -euo pipefail

if [[ $1 == planted ]]; then
  pith doctor
  pith shrink session_ranker.py --backend cpu --inject fused-relu-sum -o planted 2>/dev/null
  grep -q aten.relu planted/case.pith
  python3 -c 'import graphpith.api, importlib.resources as r
assert r.files("graphpith").joinpath("py.typed").is_file() and graphpith.api._program()'
else
  pith shrink fusion.pith --python "$2" -o real 2>/dev/null
  grep -q 'in fuse' real/report.md
  pith compile fusion.pith -o fusion.pithpkg
  pith-run fusion.pithpkg --check fusion.pith
fi
