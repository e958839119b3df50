from tools.bench.timing import Figures

TITLES = {"storm": "plain", "turned": "turned"}
NAMES = {
    "engine": "This engine",
    "pygame": "pygame-ce, fblits",
    "arcade": "Arcade, SpriteList",
    "arcade-shader": "Arcade, own shader",
    "pyglet": "pyglet, own shader",
}
WIDTH = 680
LABELS = 170
LONGEST_BAR = 330
ROW = 30
HEADING = 46


def storm_chart(storms: dict[str, dict[str, Figures]]) -> str:
    """For each storm, a bar for each subject's frame, all on one scale, as SVG."""
    shown = {
        work: {name: medians[name] for name in NAMES if name in medians} for work, medians in storms.items()
    }
    scale = LONGEST_BAR / max(each["frame_ms"] for medians in shown.values() for each in medians.values())
    parts = []
    top = 0
    for work, medians in shown.items():
        bullets = medians["engine"]["bullets"]
        title = f"A frame of {bullets:,.0f} {TITLES[work]} bullets on software GL (shorter is faster)"
        parts.append(f'<text x="16" y="{top + 30}" font-weight="bold">{title}</text>')
        top += HEADING
        for name, figures in sorted(medians.items(), key=lambda item: item[1]["frame_ms"]):
            parts += bar(name, figures, top, scale)
            top += ROW
    size = f'width="{WIDTH}" height="{top + 12}"'
    style = 'font-family="sans-serif" font-size="14" fill="#f4f1ff"'
    opening = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>',
        f'<rect {size} rx="8" fill="#14122b"/>',
    ]
    return "\n".join([*opening, *parts, "</svg>", ""])


def bar(name: str, figures: Figures, top: int, scale: float) -> list[str]:
    """Its darker part is the step."""
    step = figures["step_ms"]
    frame = figures["frame_ms"]
    light, dark = ("#ffcd4a", "#b8741a") if name == "engine" else ("#8a93c9", "#505890")
    return [
        f'<text x="16" y="{top + 17}">{NAMES[name]}</text>',
        f'<rect x="{LABELS}" y="{top}" width="{frame * scale:.1f}" height="24" fill="{light}"/>',
        f'<rect x="{LABELS}" y="{top}" width="{step * scale:.1f}" height="24" fill="{dark}"/>',
        f'<text x="{LABELS + frame * scale + 8:.1f}" y="{top + 17}">{frame:.1f} ms (step {step:.2f})</text>',
    ]
