package plain

import (
	"invader/internal/dialogue"
	"invader/internal/notation"
	"invader/rules"
)

var errNoSubject = &rules.Refusal{What: "no game is chosen yet", Fix: "choose one first"}

// teach explains what is new in a question, and in what led up to it.
func (s *Sitting) teach(p dialogue.Prompt) {
	lessons := s.Dialogue.Lessons(p, nil)
	for _, term := range lessons {
		s.say(term.String())
	}
	s.Dialogue.Taught(lessons)
}

func (s *Sitting) guide(notation.Line) error {
	d := s.Dialogue
	if d.Subject(d.Prompt()) == nil {
		return errNoSubject
	}
	return d.Explain(d.Guide())
}

func (s *Sitting) glossary(line notation.Line) error {
	d := s.Dialogue
	if d.Subject(d.Prompt()) == nil {
		return errNoSubject
	}
	page := d.Glossary()
	switch {
	case line.Blank() && len(page.Parts) > 1:
		page.Parts, page.Foot = page.Parts[:1], "Type glossary and a word for another, or glossary all."
	case !line.Blank() && line.String() != "all":
		defined, err := d.Define(line.String())
		if err != nil {
			return err
		}
		page = defined
	}
	return d.Explain(page)
}

func (s *Sitting) lessons(line notation.Line) error {
	switch d := s.Dialogue; line.String() {
	case "on":
		s.say("I explain each new thing once.")
		return d.SwitchLessons(true)
	case "off":
		s.say("I explain nothing unasked.")
		return d.SwitchLessons(false)
	case "again":
		s.say("I explain each thing afresh.")
		defer d.Cancel() // so that the question comes afresh
		return d.RestartLessons()
	}
	return &rules.Refusal{What: "there are three choices", Fix: "add on, off or again"}
}
