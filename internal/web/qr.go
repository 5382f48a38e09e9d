package web

import (
	"strings"

	"github.com/mdp/qrterminal/v3"
)

// Code is an address as a QR code, in lines for a terminal. It sets both colours, to scan on any background.
func Code(address string) (lines []string) {
	const whiteOnBlack, reset = "\x1b[38;5;231;48;5;16m", "\x1b[m"
	var code strings.Builder
	qrterminal.GenerateWithConfig(address, qrterminal.Config{
		Level: qrterminal.L, Writer: &code, HalfBlocks: true, QuietZone: 2,
		BlackChar: qrterminal.BLACK_BLACK, WhiteChar: qrterminal.WHITE_WHITE,
	})
	for line := range strings.Lines(code.String()) {
		lines = append(lines, whiteOnBlack+strings.TrimSuffix(line, "\n")+reset)
	}
	return lines
}
