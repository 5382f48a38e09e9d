package tui

import (
	"cmp"
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"invader/internal/dialogue"
	"invader/internal/prefs"
)

// The signs on the screen. None leans on colour, and the help explains them.
const (
	signBase      = "⌂"
	signActive    = "►"
	signPath      = "«"
	signDepleted  = "×"
	signPartly    = "½"
	signFlying    = "↑"
	signGround    = "↓"
	signChanged   = "*"
	signCursor    = "›"
	signBattle    = "!"
	signLesson    = "»"
	signOperation = "◊"
	signTarget    = "¤"
	signCaptive   = "§"
	signBlockade  = "╫"
	signTransport = "T"
	signStale     = "?"
	signDead      = "†"
	signNone      = "·"
	signTodo      = "□"
	signDone      = "✓"
)

// look is the colours, for a dark terminal, a light one, or one that does not tell.
type look struct {
	prefs    *prefs.Preferences
	detected prefs.Background
	profile  colorprofile.Profile
	shortest map[kind]int // the cells that each unit's name needs, once worked out
	chart    *chart       // the last that was drawn

	plain, bold, dim, frame, accent, title, key, good, bad, chosen, bar, ground lipgloss.Style
	resources                                                                   []lipgloss.Style
}

func newLook(chosen *prefs.Preferences) *look {
	l := &look{prefs: chosen, shortest: map[kind]int{}}
	l.mix()
	return l
}

// background is the player's word, or else the terminal's.
func (l *look) background() prefs.Background { return cmp.Or(l.prefs.Background, l.detected) }

// mix makes the styles. On an unknown background they are middle tones, which can be read on either.
func (l *look) mix() {
	shade := func(onLight, onAny, onDark string) color.Color {
		known := map[prefs.Background]string{prefs.Light: onLight, prefs.Dark: onDark}
		return lipgloss.Color(cmp.Or(known[l.background()], onAny))
	}
	ink := func(onLight, onAny, onDark string) lipgloss.Style {
		return l.plain.Foreground(shade(onLight, onAny, onDark))
	}
	l.bold = l.plain.Bold(true)
	l.dim, l.frame = ink("#626a78", "#7d8594", "#939bab"), ink("#9aa2b1", "#747c8c", "#565f73")
	l.accent = ink("#9a5b00", "#bd8100", "#ffcb6b")
	l.title = l.accent.Bold(true)
	l.good, l.bad = ink("#1a7431", "#2f9e55", "#7ddc8f"), ink("#b3261e", "#e5484d", "#ff8080").Bold(true)
	l.key, l.chosen = ink("#00677d", "#1695b0", "#6fd6ea").Bold(true), l.title.Reverse(true)
	l.bar = ink("#1f2430", "#e6e9f0", "#e6e9f0").Background(shade("#dde2ec", "#2b3245", "#2b3245"))
	l.resources = []lipgloss.Style{
		l.title, l.key.Bold(false), l.good, ink("#8a3fa0", "#ad62c4", "#dba6ee"), ink("#a3431c", "#cf6a3e", "#f0a07f"),
	}
	l.ground = l.plain // of an area on a map, where text of any colour must stay readable
	if l.background() != "" && l.profile != colorprofile.ANSI {
		l.ground = l.plain.Background(shade("254", "", "236"))
	}
	if l.profile == colorprofile.ANSI256 { // where the nearest to slate is teal
		l.bar = ink("235", "255", "255").Background(shade("253", "237", "237"))
	}
	if l.profile == colorprofile.ANSI {
		l.mixBasic()
	}
}

// mixBasic makes the styles for 16 colours, where the nearest to each shade would clash. Red is kept for what is wrong.
func (l *look) mixBasic() {
	l.dim, l.frame, l.bar = l.plain.Faint(true), l.plain.Faint(true), l.plain.Reverse(true)
	l.accent = l.basic(lipgloss.Yellow)
	if l.background() == prefs.Light {
		l.accent = l.basic(lipgloss.Blue)
	}
	l.title = l.accent.Bold(true)
	l.good, l.bad = l.basic(lipgloss.Green), l.basic(lipgloss.Red).Bold(true)
	l.key, l.chosen = l.basic(lipgloss.Cyan).Bold(true), l.title.Reverse(true)
	l.resources = []lipgloss.Style{l.title, l.key.Bold(false), l.good, l.basic(lipgloss.Magenta), l.plain}
}

// basic is one of the first 8 colours, or its bright twin unless the background is light.
func (l *look) basic(c ansi.BasicColor) lipgloss.Style {
	if l.background() != prefs.Light {
		c += lipgloss.BrightBlack
	}
	return l.plain.Foreground(c)
}

// hue is the basic colour that has a colour's stronger channels. A grey has the text's own.
func (l *look) hue(c color.Color) lipgloss.Style {
	r, g, b, _ := c.RGBA()
	low, high := min(r, g, b), max(r, g, b)
	if high-low < 0x2000 {
		return l.plain
	}
	var mixed ansi.BasicColor
	for primary, channel := range map[ansi.BasicColor]uint32{lipgloss.Red: r, lipgloss.Green: g, lipgloss.Blue: b} {
		if channel > (low+high)/2 {
			mixed |= primary
		}
	}
	return l.basic(mixed)
}

// ink is a pack's colour, shaded until it can be read on this background.
func (l *look) ink(hex string) lipgloss.Style {
	c, darkest, brightest := lipgloss.Color(hex), 0.4, 0.58
	if l.profile == colorprofile.ANSI {
		return l.hue(c)
	}
	switch l.background() {
	case prefs.Light:
		darkest, brightest = 0, 0.42
	case prefs.Dark:
		brightest = 1
	}
	for range 8 {
		switch y := brightness(c); {
		case y > brightest:
			c = lipgloss.Darken(c, 0.15)
		case y < darkest:
			c = lipgloss.Lighten(c, 0.08)
		}
	}
	return l.plain.Foreground(c)
}

func brightness(c color.Color) float64 {
	r, g, b, _ := c.RGBA()
	return (0.299*float64(r) + 0.587*float64(g) + 0.114*float64(b)) / 0xffff
}

// spans draws the dialogue's text, a paragraph to a string.
func (l *look) spans(spans ...dialogue.Span) []string {
	paragraphs := []string{""}
	for _, s := range spans {
		if s.Tone == dialogue.Break {
			paragraphs = append(paragraphs, "")
		} else {
			paragraphs[len(paragraphs)-1] += l.span(s)
		}
	}
	return paragraphs
}

func (l *look) span(s dialogue.Span) string {
	text := keyed(s.Text)
	switch {
	case s.Badge.Emblem != "":
		return l.ink(s.Badge.Colour).Bold(true).Render(s.Badge.Emblem + " " + text)
	case s.Tone == dialogue.Key:
		return l.key.Render(verbKeys[dialogue.Verb(text)].label)
	case s.Tone == dialogue.Yes:
		return l.good.Render(signDone + " " + text)
	}
	tones := map[dialogue.Tone]*lipgloss.Style{
		dialogue.Faint: &l.dim, dialogue.Strong: &l.title, dialogue.Good: &l.good, dialogue.Bad: &l.bad,
	}
	return cmp.Or(tones[s.Tone], &l.plain).Render(text)
}

// rule is a heading with a line after it.
func (l *look) rule(title string, w int) string {
	return fit(l.title.Render(title)+" "+l.frame.Render(repeat("─", w-width(title)-1)), w)
}

// banner is the top line of the window.
func (l *look) banner(left, right string, w int) string {
	return l.bar.Bold(true).Render(fit(" "+left, w-width(right)-1)) + l.bar.Render(right+" ")
}

func (l *look) cursor(here bool) string {
	if here {
		return l.title.Render(signCursor)
	}
	return " "
}

// lit is the style of one of several things, of which one may be chosen.
func (l *look) lit(chosen bool, usual lipgloss.Style) lipgloss.Style {
	if chosen {
		return l.chosen
	}
	return usual
}
