"""Where the models, shaders and config are: inside an installed package, or beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

MODELS = _ROOT / "models"
SHADERS = _ROOT / "shaders"
CONFIG = _ROOT / "config"
DEFAULT_SETTINGS = CONFIG / "default.toml"
