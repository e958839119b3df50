from tools.bench.timing import Figures

NAMES = {"engine": "This engine", "pygame": "pygame-ce", "arcade": "Arcade", "pyglet": "pyglet sprites"}
WIDTH, LABELS, LONGEST_BAR, ROW = 640, 130, 330, 34


def storm_chart(medians: dict[str, Figures], bullets: int) -> str:
    """A bar for each subject's frame, as SVG. Its darker part is the step."""
    shown = sorted(NAMES.keys() & medians.keys(), key=lambda name: medians[name]["frame_ms"])
    scale, height = LONGEST_BAR / medians[shown[-1]]["frame_ms"], 60 + ROW * len(shown)
    title = f"A frame of {bullets:,} bullets on software GL (shorter is faster)"
    parts = [
        f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#14122b"/>',
        f'<text x="16" y="28" font-weight="bold">{title}</text>',
    ]
    for index, name in enumerate(shown):
        top, step, frame = 46 + ROW * index, medians[name]["step_ms"], medians[name]["frame_ms"]
        light, dark = ("#ffcd4a", "#b8741a") if name == "engine" else ("#8a93c9", "#505890")
        figures = f"{frame:.1f} ms (step {step:.2f})"
        parts += [
            f'<text x="16" y="{top + 17}">{NAMES[name]}</text>',
            f'<rect x="{LABELS}" y="{top}" width="{frame * scale:.1f}" height="24" fill="{light}"/>',
            f'<rect x="{LABELS}" y="{top}" width="{step * scale:.1f}" height="24" fill="{dark}"/>',
            f'<text x="{LABELS + frame * scale + 8:.1f}" y="{top + 17}">{figures}</text>',
        ]
    frame_of = f'width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="14" fill="#f4f1ff"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame_of}>', *parts, "</svg>", ""])
