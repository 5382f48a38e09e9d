package tui

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"invader/internal/names"
)

func clamp(n, low, high int) int { return max(low, min(n, high)) }

func width(text string) int { return ansi.StringWidth(steady(text)) }

func repeat(text string, n int) string { return strings.Repeat(text, max(0, n)) }

func joinLines(lines []string) string { return strings.Join(lines, "\n") }

// fit pads or cuts a line to exactly w cells.
func fit(text string, w int) string {
	text = steady(text)
	n := ansi.StringWidth(text)
	if n > w {
		text = ansi.Truncate(text, max(0, w), steady("…"))
		n = width(text)
	}
	return text + repeat(" ", w-n)
}

// pad widens a text to at least w cells.
func pad(text string, w int) string { return text + repeat(" ", w-width(text)) }

// spread puts two texts at the ends of a line. The left one gives way.
func spread(left, right string, w int) string { return fit(left, w-width(right)) + right }

// firstFit is the first wording that takes at most w cells, or else the last.
func firstFit(w int, wordings ...string) string {
	for _, text := range wordings {
		if width(text) <= w {
			return text
		}
	}
	return wordings[len(wordings)-1]
}

func wrap(text string, w int) []string {
	text = steady(text)
	if width(text) <= w {
		return strings.Split(text, "\n")
	}
	return strings.Split(lipgloss.Wrap(text, max(1, w), ""), "\n")
}

// paragraphs wraps each text, with a blank line between two.
func paragraphs(w int, texts ...string) (lines []string) {
	for _, text := range texts {
		if text == "" {
			continue
		}
		if lines != nil {
			lines = append(lines, "")
		}
		lines = append(lines, wrap(text, w)...)
	}
	return lines
}

// hang wraps a text after a lead, and lines the rest up under its start.
func hang(lead, text string, w int) []string {
	lines := wrap(text, w-width(lead))
	for i := range lines {
		lines[i] = lead + lines[i]
		lead = repeat(" ", width(lead))
	}
	return lines
}

func indent(lead string, lines []string) []string {
	out := slices.Clone(lines)
	for i := range out {
		out[i] = lead + out[i]
	}
	return out
}

// block makes lines exactly w by h.
func block(lines []string, w, h int) []string {
	out := make([]string, max(0, h))
	for i := range out {
		if i < len(lines) {
			out[i] = lines[i]
		}
		out[i] = fit(out[i], w)
	}
	return out
}

// beside sets lines to the right of others, which take w cells.
func beside(left []string, w int, right []string) []string {
	out := block(left, w, max(len(left), len(right)))
	for i, line := range right {
		out[i] += line
	}
	return out
}

// window is h of the lines, with the one at focus among them, and says what is left out.
func (l *look) window(lines []string, focus, h int) []string {
	if len(lines) <= h || h < 3 {
		return lines
	}
	top := clamp(focus-h/2, 0, len(lines)-h)
	out := slices.Clone(lines[top : top+h])
	if top > 0 {
		out[0] = l.dim.Render("  ↑ more")
	}
	if top+h < len(lines) {
		out[h-1] = l.dim.Render("  ↓ more")
	}
	return out
}

// sentence is an error as one safe line.
func sentence(err error) string {
	return names.Capital(names.Printable(strings.ReplaceAll(err.Error(), "\n", " ")))
}
