// Package plain is the dialogue as lines of text, for screen readers and simple terminals.
// It says what the dialogue tells, reads out each prompt, and sends it each typed line.
// A phrase is a command that only this front end has, such as `again`.
package plain

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"invader/internal/dialogue"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/save"
	"invader/internal/script"
)

// Sitting is a dialogue that is spoken.
type Sitting struct {
	Dialogue *dialogue.Dialogue

	out      *bufio.Writer
	told     []string // since the last question that had anything before it, for `again`
	answered bool     // nothing has been told since the last line was typed
	read     int      // the serial of the last prompt whose options were read out
}

// Play plays until `quit`, a signal or the end of the input. With no savePath it offers the user's
// saves; with one where no save is yet, it starts a game there. It fails only if that save cannot be opened.
func Play(in io.Reader, out io.Writer, savePath string) error {
	s, err := Open(out, savePath, nil)
	if err != nil {
		return err
	}
	return s.Run(in)
}

// SetUp is Play for a new game, for which ask puts the first question.
func SetUp(in io.Reader, out io.Writer, savePath string, ask func(*dialogue.Dialogue) error) error {
	s, err := Open(out, savePath, nil)
	if err == nil {
		err = ask(s.Dialogue)
	}
	if err != nil {
		return err
	}
	return s.Run(in)
}

// Open begins a sitting. New games get their seeds from seed, unless that is nil.
func Open(out io.Writer, savePath string, seed func() uint64) (*Sitting, error) {
	s := &Sitting{out: bufio.NewWriter(out)}
	d, unread := dialogue.New(dialogue.Style{Lines: true, Hear: s.hear, Seed: seed})
	s.Dialogue = d
	var h *history.History
	var err error
	if path := save.Locate(savePath); savePath != "" && save.Vacant(path) {
		err = d.KeepAt(path)
	} else if savePath != "" {
		h, err = history.Open(path)
	}
	if err != nil {
		return nil, err
	}
	d.Begin(h)
	s.say("Enter takes the next step. Type help for the commands, or quit.")
	if unread != nil {
		s.say(unread.Error() + ".")
	}
	if d.Prefs.OwnDice {
		s.say("You roll the dice, until you type dice auto.")
	}
	if d.Prefs.PaperCards {
		s.say("You draw the cards, until you type cards auto.")
	}
	return s, nil
}

// Run asks and takes answers to the end of the sitting, and closes the game.
func (s *Sitting) Run(in io.Reader) error {
	stopped, stop := script.UntilStopped()
	defer stop()
	d, next := s.Dialogue, answers(stopped, in)
	for !d.Quit && s.ask(d.Prompt()) == nil {
		text, ok := next()
		if !ok {
			break
		}
		s.answered = true
		if err := s.take(text); err != nil {
			s.complain(err)
		}
	}
	if h := d.Session.History; h != nil {
		s.say("The game is saved in " + h.Path() + ".")
	}
	return errors.Join(s.out.Flush(), d.Session.Close())
}

func (s *Sitting) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(s.out, names.Printable(line))
	}
}

// hear gives each entry a line, so that a screen reader steps through them one at a time.
func (s *Sitting) hear(entries []narrate.Entry) {
	if s.answered {
		s.told, s.answered = nil, false
	}
	for _, e := range entries {
		s.told = append(s.told, e.Text)
		s.say(e.Text)
	}
}

// ask puts a question. What leads up to it is said once, unless it is a form that has changed.
func (s *Sitting) ask(p dialogue.Prompt) error {
	if p.Serial != s.read {
		s.teach(p)
	}
	if p.Serial != s.read || p.Line == "" {
		s.read = p.Serial
		s.say(p.Before...)
		if p.Listed || p.Line == "" {
			s.list(p)
		}
	}
	s.say(question(p))
	return s.out.Flush()
}

func (s *Sitting) list(p dialogue.Prompt) {
	for i, o := range p.Options {
		text := fmt.Sprint(i+1, ". ", o.Label)
		if o.Value.Text != "" && !p.Listed {
			text += " (" + o.Value.Text + ")"
		}
		if o.About != "" {
			text += ": " + o.About
		}
		s.say(text)
	}
}

// question is a prompt's own line, or else one made from its parts.
func question(p dialogue.Prompt) string {
	if p.Line != "" {
		return p.Line
	}
	text := strings.TrimRight(p.Title, ": ")
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	if len(p.Message) > 0 {
		text += " "
	}
	for _, span := range p.Message {
		text += span.Text
	}
	text = strings.TrimSpace(text)
	switch {
	case p.Accept.Do != nil:
		text += " Give a number or a name to change it. Enter for " + p.Accept.Label + "."
	case p.Options != nil:
		text += fmt.Sprintf(" Give a number or a name. Enter for %d.", p.Default+1)
	}
	for _, a := range p.Actions {
		text += fmt.Sprintf(" Type %s for %s.", a.Verb, a.Label)
	}
	return text + " Type cancel to leave it."
}

// take obeys a command, which may be given in place of any answer, or else answers the question.
func (s *Sitting) take(text string) error {
	line, err := notation.Cut(text)
	if err != nil || line.Blank() && strings.Contains(text, "#") { // a comment is not Enter
		return err
	}
	for _, p := range s.phrases() {
		if p.syntax.Name == line.Verb() {
			return p.do(line.Rest())
		}
	}
	if slices.Contains(s.verbs(), line.Verb()) {
		return s.Dialogue.Spoken(line)
	}
	return s.Dialogue.Answer(line)
}

func (s *Sitting) complain(err error) {
	text := err.Error()
	if unknown, ok := errors.AsType[dialogue.Unknown](err); ok {
		verb := unknown.Line.Verb()
		fix := names.Suggest(verb, slices.Concat(unknown.Expected, s.verbs()))
		if !strings.HasSuffix(fix, "?") || len(verb) < 2 {
			fix = "type help for the commands"
		}
		text += "; " + fix
	}
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	s.say(strings.Split("Not done: "+text, "\n")...)
}
