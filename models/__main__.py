from pathlib import Path

from models import bonus, marks, mascot, table
from models.shapes import export

folder = Path(__file__).parent
export(folder / "table.glb", table.parts())
export(folder / "mascot.glb", mascot.parts())
bonus.save_all(folder.parent / "config" / "bonus")
marks.atlas().save(folder / "marks.png", optimize=True)
