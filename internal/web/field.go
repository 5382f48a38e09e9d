package web

import (
	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/rules/combat"
	"invader/rules/event"
)

// field is a battle, skirmish by skirmish. Each pair has the invader first.
type field struct {
	Title      string    `json:"title"`
	Camps      [2]span   `json:"camps"`
	Attacker   int       `json:"attacker"`
	Skirmishes [][2]post `json:"skirmishes"`
	Next       int       `json:"next"` // -1 while the pairing is in question
	Told       []entry   `json:"told"`
}

// post is one camp's part in a skirmish.
type post struct {
	Fighters []fighter `json:"fighters"` // the front-liner, and then its supporters
	Sum      string    `json:"sum,omitempty"`
	Harmless bool      `json:"harmless,omitempty"`
}

type fighter struct {
	figure
	Fate   string `json:"fate,omitempty"`
	Option int    `json:"option"` // its own, in a prompt for a pairing
}

var fates = map[combat.Fate]string{combat.Dead: "dead", combat.Fled: "withdrawn"}

func (s scene) field(p dialogue.Prompt) *field {
	v, fight := s.Voice, &s.Voice.Battle.Fight
	f := &field{Title: "Battle for " + v.Area(v.Battle.Area), Attacker: int(v.Battle.Attacker)}
	f.Next = max(int(fight.Fought), p.Skirmish)
	if p.Fight != nil {
		fight, f.Next = p.Fight, -1
	}
	f.Skirmishes = make([][2]post, fight.Count)
	for _, c := range combat.Camps {
		f.Camps[c] = spanOf(dialogue.Name(s.prefs, v.Table, v.Battle.SideOf(c)))
		for i := range f.Skirmishes {
			f.Skirmishes[i][c] = s.post(fight, i, c)
		}
	}
	var told []narrate.Entry
	for _, e := range narrate.Spoken(s.Fight.Told) {
		if e.Event != event.Paired {
			told = append(told, e)
		}
	}
	f.Told = s.entries(told)
	return f
}

func (s scene) post(fight *combat.Fight, i int, c combat.Camp) (p post) {
	skirmish, team, first := &fight.Skirmishes[i], &fight.Teams[c], 0
	if c == combat.Player {
		first = fight.Teams[combat.Invader].Units.Len()
	}
	add := func(m combat.Member) {
		shown := s.figures([]board.Unit{team.Unit(m)}, s.Voice.Battle.SideOf(c))[0]
		p.Fighters = append(p.Fighters, fighter{shown, fates[team.Fate(m)], first + int(m)})
	}
	add(skirmish[c].Front)
	for m := range skirmish[c].Behind.All() {
		add(m)
	}
	if i < int(fight.Fought) {
		p.Sum = narrate.Sum(&skirmish[c].Score)
	} else {
		p.Harmless = !s.Voice.Combat.CanHit(fight.Front(skirmish, c), fight.Front(skirmish, c.Enemy()))
	}
	return p
}
