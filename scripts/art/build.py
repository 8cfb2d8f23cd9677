"""Write every generated file in assets/."""

from .branding import icon, logo
from .cavern import far_layer, near_layer
from .effects import blast_sheet
from .font import write_font
from .grids import ROOT
from .hero import hero_sheet
from .sky import COLD, WARM, sky
from .tiles import tile_sheet


def build_all() -> None:
    """Rebuild the font and the pictures."""
    assets = ROOT / "assets"
    assets.mkdir(exist_ok=True)
    write_font(assets / "evenfall.ttf")
    hero_sheet().save(assets / "hero.png")
    tile_sheet().save(assets / "tiles.png")
    blast_sheet().save(assets / "blast.png")
    sky(WARM).save_indexed(assets / "sky.png")
    sky(COLD).save_indexed(assets / "sky-slow.png")
    far_layer().save_indexed(assets / "far.png")
    near_layer().save_indexed(assets / "near.png")
    icon().save(assets / "icon.png", scale=4)
    logo().save(assets / "logo.png")
