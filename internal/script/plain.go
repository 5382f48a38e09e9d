package script

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/prefs"
	"invader/rules"
	"invader/rules/event"
)

// dialogue is a game played by questions and answers. Each question follows
// from the position alone, so any command may be given in place of an answer.
type dialogue struct {
	Session
	in  func() (line string, ok bool)
	out *bufio.Writer

	savePath string // for the first new game, if the player named one
	prefs    *prefs.Preferences
	told     []string // what the last command said, for `again`
	paired   bool     // that was a battle's pairing
}

// These end a question without an answer.
var (
	errQuit    = errors.New("the dialogue is over")
	errMovedOn = errors.New("the question no longer stands")
)

// Plain plays a game as a line-by-line dialogue, until `quit`, a signal or the end of the
// input. With no savePath it offers the user's saves; with one where no save is
// yet, it starts a game there. It fails only if that save cannot be opened.
func Plain(in io.Reader, out io.Writer, savePath string) error {
	stopped, stop := UntilStopped()
	defer stop()
	d := &dialogue{in: answers(stopped, in), out: bufio.NewWriter(out)}
	d.Started = d.keep
	if savePath != "" {
		if err := d.useSave(history.Locate(savePath)); err != nil {
			return err
		}
	}
	d.say("Enter takes the next step. Type help for the commands, or quit.")
	d.recall()
	for err := error(nil); !errors.Is(err, errQuit); {
		err = d.next()
		d.complain(err)
	}
	if d.History != nil {
		d.say("The game is saved in " + d.History.Path() + ".")
	}
	return errors.Join(d.out.Flush(), d.Close())
}

// recall takes up the dice and the cards as the last sitting left them.
func (d *dialogue) recall() {
	var err error
	if d.prefs, err = prefs.Load(); err != nil {
		d.say(err.Error() + ".")
	}
	if d.OwnDice = d.prefs.OwnDice; d.OwnDice {
		d.say("You roll the dice, until you type dice auto.")
	}
	if d.prefs.PaperCards {
		d.say("You draw the action cards, until you type cards auto.")
	}
}

// next asks whatever the position calls for.
func (d *dialogue) next() error {
	switch {
	case d.History == nil:
		return d.welcome()
	case d.History.Game.Over():
		return d.afterGame()
	case d.History.Game.Battle.Open:
		return d.battle()
	}
	return d.turn()
}

func (d *dialogue) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(d.out, names.Printable(line))
	}
}

// interrupts tells whether an error ends a question, as opposed to faulting an answer.
func interrupts(err error) bool { return errors.Is(err, errQuit) || errors.Is(err, errMovedOn) }

func (d *dialogue) complain(err error) {
	if err != nil && !interrupts(err) {
		d.say(strings.Split("Not done: "+strings.TrimRight(err.Error(), "?")+either(strings.HasSuffix(err.Error(), "?"), "?", "."), "\n")...)
	}
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// ask puts a question until take accepts an answer, or a command changes the game.
func (d *dialogue) ask(question string, take func(answer notation.Line) error) error {
	for {
		d.say(question)
		if d.out.Flush() != nil {
			return errQuit
		}
		text, ok := d.in()
		if !ok {
			return errQuit
		}
		line, err := notation.Cut(text)
		switch {
		case err != nil:
		case line.Blank() && strings.Contains(text, "#"): // a comment is not Enter
		case d.isCommand(line):
			err = d.obey(line)
		default:
			if err = take(line); err == nil {
				return nil
			}
		}
		if interrupts(err) {
			return err
		}
		d.complain(err)
	}
}

// confirm asks a question whose answer is yes unless the player says no.
func (d *dialogue) confirm(question string) (yes bool, err error) {
	err = d.ask(question+" Enter for yes, or no.", func(answer notation.Line) error {
		word := answer.String()
		if yes = strings.HasPrefix("yes", word); !yes && !strings.HasPrefix("no", word) {
			return unknownAnswer(answer, "yes", "no")
		}
		return nil
	})
	return yes, err
}

func unknownAnswer(answer notation.Line, expected ...string) error {
	fix := names.Suggest(answer.Verb(), slices.Concat(expected, plainVerbs(), Verbs()))
	if !strings.HasSuffix(fix, "?") || len(answer.Verb()) < 2 {
		fix = "type help for the commands"
	}
	return &rules.Refusal{What: names.Quote(answer.String()) + " is not an answer or a command", Fix: fix}
}

func (d *dialogue) isCommand(line notation.Line) bool {
	return slices.Contains(Verbs(), line.Verb()) || slices.Contains(plainVerbs(), line.Verb())
}

// obey runs a command that was given in place of an answer.
func (d *dialogue) obey(line notation.Line) error {
	if p, ok := findPhrase(line.Verb()); ok && p.act != nil {
		return p.act(d, line.Rest())
	}
	line, err := d.understand(line)
	if err == nil && line.Verb() == "set" && d.defeated() {
		return d.correctDefeat(line)
	}
	if err == nil {
		err = d.run(line)
	}
	if c, _ := find(line.Verb()); err == nil && c.scope == changes {
		return errMovedOn
	}
	return err
}

// do runs a command that an answer stands for.
func (d *dialogue) do(format string, args ...any) error {
	line, err := notation.Cut(fmt.Sprintf(format, args...))
	if err != nil {
		return err
	}
	return d.run(line)
}

// run runs a command, asking for the player's own dice as it needs them, and says what came of it.
func (d *dialogue) run(line notation.Line) error {
	entries, err := d.exec(line)
	for need, ok := errors.AsType[*game.NeedRoll](err); ok; need, ok = errors.AsType[*game.NeedRoll](err) {
		var total int
		if total, err = d.askRoll(need.Throw); err != nil {
			return err
		}
		if total == noRoll {
			d.OwnDice = false
			entries, err = d.exec(line)
			d.OwnDice = true
		} else {
			line = line.With("roll", strconv.Itoa(total))
			entries, err = d.exec(line)
		}
	}
	if err == nil {
		d.tell(entries)
	}
	return err
}

const noRoll = -1

func (d *dialogue) askRoll(throw event.Throw) (total int, err error) {
	v := d.voice()
	err = d.ask("Roll "+v.Throw(throw)+", and type the total. Enter leaves the rolling to me.", func(answer notation.Line) (err error) {
		if total = noRoll; !answer.Blank() {
			total, err = game.Asked{Throw: throw}.Parse(v.Table, answer.String())
		}
		return err
	})
	return total, err
}

// tell gives each entry a line, so that a screen reader steps through them one at a time.
func (d *dialogue) tell(entries []narrate.Entry) {
	d.told, d.paired = nil, slices.ContainsFunc(entries, func(e narrate.Entry) bool { return e.Event == event.Paired })
	for _, e := range narrate.Spoken(entries) {
		// A defeat is put as a question first.
		if e.Event != event.Ended || d.History.Game.Won() {
			d.told = append(d.told, e.Text)
		}
	}
	d.say(d.told...)
}
