package dialogue

import (
	"strings"

	"invader/internal/script"
	"invader/rules"
)

// offerHint offers the expert's move, where the program knows the player's side.
func (d *Dialogue) offerHint(p *Prompt) {
	if script.MayHint(d.ahead().Table()) {
		p.offer(Hint, "ask for a hint", "hint", d.askHint)
	}
}

func (d *Dialogue) askHint() error {
	move, lines, err := script.Hint(d.ahead())
	if err != nil {
		return err
	}
	take := func() error { return d.act(move) }
	if _, ends := move.(*rules.Draw); ends {
		take = d.next().do
	} else if d.Voice.HasBoard() {
		take = d.gives(move)
	}
	reasons := strings.Join(lines[1:], " ")
	return d.ask(Prompt{
		Title: "A hint", Message: []Span{strong(lines[0]), {Text: " ", Tone: Break}, faint(reasons)},
		Options: []Option{{ID: "yes", Label: "Do it", Choose: take}, {ID: "no", Label: "Not now", Choose: d.Back}},
		Line:    lines[0] + " " + reasons + " Enter does it, or type no.",
	})
}
