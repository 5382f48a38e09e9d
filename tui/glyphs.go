package tui

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// standIns replaces the signs that take two cells where RUNEWIDTH_EASTASIAN is set, as the layout gives each one.
var standIns = func() map[rune]rune {
	const pairs = "─- ━= ┄- │| ╭+ ╮+ ╰+ ╯+ ├+ ┤+ ╱/ ╲\\ ╳X ┼+ ║¦ ═= ╔+ ╚+ ╠+ ╦+ ╩+ ╬+ ╫# ▀\" ▄_ █# " +
		"▁_ ▂_ ▃_ ▅# ▆# ▇# " +
		"●⦁ ○◦ □☐ ■▪ ▲▴ ◆⬥ ★✶ ♠✦ ♣✤ ♥❥ ↑^ ↓v ←< →> ×x ½% ¤¢ §$ †+ ·∙ •⦁ –- —- …~ ‘' ’' “\" ”\""
	narrow := map[rune]rune{}
	for pair := range strings.FieldsSeq(pairs) {
		if signs := []rune(pair); ansi.StringWidth(string(signs[0])) > 1 {
			narrow[signs[0]] = signs[1]
		}
	}
	return narrow
}()

const joiner = '\u200d'

// emojiTrim is what varies the emoji before it: a keycap, a presentation, a skin tone or a flag's tag.
var emojiTrim = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x20e3, Hi: 0x20e3, Stride: 1}, {Lo: 0xfe0e, Hi: 0xfe0f, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x1f3fb, Hi: 0x1f3ff, Stride: 1}, {Lo: 0xe0020, Hi: 0xe007f, Stride: 1}},
}

// steady is a text whose width every terminal agrees on. An emoji of several
// parts becomes its first, and a flag its country's two letters.
func steady(text string) string {
	var last rune
	joined := false
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			joined = false
		case joined || unicode.Is(emojiTrim, r):
			joined = false
			return -1
		case r == joiner && unicode.IsSymbol(last):
			joined = true
			return -1
		case unicode.Is(unicode.Regional_Indicator, r):
			r += 'A' - '🇦'
		case standIns[r] != 0:
			r = standIns[r]
		}
		last = r
		return r
	}, text)
}
