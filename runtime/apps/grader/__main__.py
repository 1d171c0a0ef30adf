"""Where grade.py starts. scripts/write-generated packs this folder and ttt.py into that file."""

from ttt_grader.command import main

raise SystemExit(main())
