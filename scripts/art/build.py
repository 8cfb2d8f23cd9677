"""Write every generated file in assets/, and the icon for Windows."""

from .branding import icon, logo
from .effects import blast_sheet
from .font import write_font
from .grids import ROOT
from .hero import hero_sheet
from .hours import HOURS
from .sky import ridges, sky
from .tiles import tile_sheet


def build_all() -> None:
    """Rebuild the font and the pictures."""
    assets = ROOT / "assets"
    assets.mkdir(exist_ok=True)
    write_font(assets / "evenfall.ttf")
    hero_sheet().save(assets / "hero.png")
    blast_sheet().save(assets / "blast.png")
    for hour in HOURS:
        folder = assets / hour.name
        folder.mkdir(exist_ok=True)
        tile_sheet(hour).save(folder / "tiles.png")
        sky(hour.ramp, hour.glow, hour.stars).save_indexed(folder / "sky.png")
        ridges(hour.ramp, hour.glow).save_indexed(folder / "ridges.png")
        hour.far().save_indexed(folder / "far.png")
        hour.near().save_indexed(folder / "near.png")
    icon().save(assets / "icon.png", scale=4)
    icon().save_icon(ROOT / "cmake" / "evenfall.ico")
    logo().save(assets / "logo.png")
