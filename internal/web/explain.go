package web

import (
	"invader/internal/dialogue"
	"invader/internal/narrate"
)

// term is a word with what it means.
type term struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

func termsOf(terms []narrate.Term) []term {
	return each(terms, func(t narrate.Term) term { return term{t.Title, t.Text} })
}

var guideHeading = heading{Title: dialogue.GuideTitle, Of: ofGuide}

func explained(page dialogue.Explanation) *reading {
	r := &reading{Title: page.Title}
	for _, part := range page.Parts {
		r.Sections = append(r.Sections, section{Title: part.Heading, Terms: termsOf(part.Terms)})
	}
	r.Sections = append(r.Sections, prose("", page.Foot))
	if page.Title == dialogue.GuideTitle {
		r.Done = "Play"
	}
	return r
}

// lessons is the new things to explain now. They stand over the steps, so they are few.
func (s *Server) lessons(p dialogue.Prompt) []term {
	const most = 2
	due := s.talk.Lessons(p, s.talk.List.Entries)
	due = due[:min(len(due), most)]
	s.talk.Taught(due)
	return termsOf(due)
}

// inHeader is what a page shows of the game besides the question and the checklist.
func (s *Server) inHeader() []string {
	if header := s.frame().Header; header != nil {
		return header.Standing
	}
	return nil
}
