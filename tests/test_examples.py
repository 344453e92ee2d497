import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.parametrize("script", ["python_api.py", "lsp_client.py"])
def test_a_script_expands_and_searches(script, tmp_path):
    command = [sys.executable, "-X", "utf8", EXAMPLES / script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert "地域連携推進会議" in done.stdout
    assert "来館者数に大きな影響を与えた。" in done.stdout
