package dialogue

import (
	"fmt"
	"strings"

	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/lang"
)

// query is the turn while a written rule waits for what only the player knows. Enter alone answers nothing.
func (d *Dialogue) query() Prompt {
	q, _ := d.Game.Engine.Machine().Question()
	text := names.Printable(d.Voice.OpenQuestion())
	p := Prompt{Kind: Query, Message: []Span{strong(text)}, Low: int(q.Min), High: int(q.Max)}
	answer := func(n int) func() error { return d.moves(rules.Answer{Value: n}) }
	how := fmt.Sprintf("a number from %d to %d", p.Low, p.High)
	read := func(typed string) (int, bool) { return number(typed, p.Low, p.High) }
	if q.Type == lang.Truth {
		how, read = "yes or no", yesOrNo
		p.offer(Affirm, "yes", "yes", answer(1))
		p.offer(Deny, "no", "no", answer(0))
	}
	take := func(typed string) error {
		n, ok := read(typed)
		if !ok {
			return &rules.Refusal{What: "this needs an answer", Fix: "type " + how}
		}
		return answer(n)()
	}
	if q.Type == lang.Number {
		p.Type = take
	}
	p.Line, p.read = text+" Type "+how+".", func(line notation.Line) error { return take(line.String()) }
	d.offerRetrace(&p)
	d.offerMending(&p)
	return p
}

func yesOrNo(typed string) (answer int, ok bool) {
	switch strings.ToLower(typed) {
	case "y", "yes":
		return 1, true
	case "n", "no":
		return 0, true
	}
	return 0, false
}
