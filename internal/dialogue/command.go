package dialogue

import (
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
)

// AskCommand asks for any command of the script language, of which some may be typed already.
func (d *Dialogue) AskCommand(start string) error {
	p := Prompt{Kind: Text, Title: ": ", Hint: d.usage, Complete: d.Session.Complete}
	p.Type = func(text string) error {
		line, err := notation.Cut(text)
		if err == nil && !line.Blank() {
			err = d.Command(line)
		}
		if err == nil && (line.Blank() || script.OnlyLooks(line)) {
			return d.Back()
		}
		return err
	}
	defer d.Write(start)
	return d.ask(p)
}

func (d *Dialogue) asksCommand(start string) func() error {
	return func() error { return d.AskCommand(start) }
}

// usage is the form of the command that is being typed.
func (d *Dialogue) usage(text string) []Span {
	text = strings.TrimPrefix(strings.ToLower(text), "slip ") + " "
	for _, c := range slices.Backward(d.Session.Help()) { // a fact says more than `set` does
		if strings.HasPrefix(text, c.Name+" ") {
			return message(strings.Replace(c.Usage, "FACT:", "set", 1))
		}
	}
	return nil
}

func (d *Dialogue) parse(line notation.Line) (game.Command, error) {
	return notation.Parse(d.Game, line)
}

// Command runs a typed line of the script language. Unless it only looks, it drops the open questions.
// As in a script, a `draw` turns no round over.
func (d *Dialogue) Command(line notation.Line) error {
	run := func() ([]narrate.Entry, error) { return d.Session.ExecLine(line) }
	switch {
	case script.OnlyLooks(line):
		entries, err := run()
		if err != nil {
			return err
		}
		d.hear(entries)
		if len(entries) == 0 {
			d.Notice = "That holds."
		} else if d.style.Show != nil {
			d.style.Show(line.String(), entries)
		}
		return nil
	case line.Verb() == "new" || d.Game == nil:
		return d.began(run())
	case slices.Contains([]Verb{Undo, Redo, RedoOlder}, Verb(line.String())):
		return d.retrace(Verb(line.String()))
	case Verb(line.String()) == Act && d.Voice.Program.Actions != nil:
		return d.askAction()
	case Verb(line.Verb()) == Act && d.afterQuietRegroup() != nil:
		if _, err := notation.Parse(d.ahead(), line); err != nil {
			return err
		}
		return d.afterTurning(func() error { return d.Command(line) })
	case !slices.Contains(notation.Verbs(), line.Verb()):
		return d.change(run, d.tell, asItIs)
	}
	c, err := d.parse(line)
	// A correction that is made after a defeat would not lift it.
	if _, corrects := c.Move.(*notation.Set); err == nil && corrects && d.style.Lines && d.defeated() {
		err = d.check(c.Move)
		if err == nil {
			err = d.reprieve("The correction goes in first.")
		}
	}
	if err != nil {
		return err
	}
	c.Luck = d.own(c.Luck)
	return d.apply(c, d.tell)
}
