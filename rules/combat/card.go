package combat

import (
	"math"
	"slices"

	"invader/internal/board"
)

// Card is one of the player's combat cards (P11).
type Card struct {
	ID, Note   string
	Reinforces bool         // it is played beside a standard card
	Minor      Hand         // for a front-liner that it does not match
	Faces      []Face       // one for each icon
	For        []board.Unit // a reinforcement helps only these in front; nil for all
	Supported  bool         // a reinforcement counts only with a supporter
	Source     board.Source
}

// Face is a card's major values and ability for a unit; with NoUnit, for any.
type Face struct {
	Unit board.Unit
	Hand
}

// Major is what the card gives a unit that it matches, or nil.
func (c *Card) Major(u board.Unit) *Hand {
	for i := range c.Faces {
		if face := &c.Faces[i]; face.Unit == u || face.Unit == board.NoUnit {
			return &face.Hand
		}
	}
	return nil
}

// Gives is what a standard card gives a front-liner.
func (c *Card) Gives(front board.Unit) *Hand {
	if major := c.Major(front); major != nil {
		return major
	}
	return &c.Minor
}

var nothing Hand

// Reinforcement is what a card adds in a skirmish, or nil if it matches neither the player's
// front-liner nor an assist unit behind it.
func (t *Tables) Reinforcement(f *Fight, s *Skirmish, c *Card) *Hand {
	front := f.Front(s, Player)
	if !c.Reinforces || c.For != nil && !slices.Contains(c.For, front) {
		return nil
	}
	adds := c.Major(front)
	for m := range s[Player].Behind.All() {
		if u := f.Teams[Player].Unit(m); adds == nil && t.Has(u, Assist) {
			adds = c.Major(u)
		}
	}
	if adds != nil && c.Supported && s[Player].Behind == 0 {
		return &nothing
	}
	return adds
}

// Plus is a hand with another added.
func (h Hand) Plus(other *Hand) Hand {
	h.add(other)
	return h
}

// Prospect is a skirmish as the player sees it before choosing a card. It leaves out the invader's support
// tables, and so costs far less than CardOdds.
type Prospect struct {
	ways      []int
	rows      []Row
	layers    [2]board.Layer
	reaches   [2]bool  // whether each front-liner can hit the other
	attack    [2]int16 // beside the card or row
	health    [2]int16
	abilities Abilities // that the player has with any card
	crowded   bool      // a splash would find a victim
}

// Prospect sizes up one of a fight's skirmishes.
func (t *Tables) Prospect(f *Fight, skirmish Skirmish) (p Prospect) {
	var wings [2]wing
	t.form(&wings[Invader], f, &skirmish, Invader)
	t.form(&wings[Player], f, &skirmish, Player)
	for _, c := range Camps {
		w, enemy := &wings[c], &wings[c.Enemy()]
		t.score(f, w, enemy)
		p.attack[c], p.health[c] = int16(w.Score.Attack()), w.Score.Health
		p.layers[c], p.reaches[c] = w.profile.Moves, t.CanHit(w.unit, enemy.unit)
	}
	p.ways, p.rows, p.abilities = t.Ways, wings[Invader].profile.Front, wings[Player].sum.Abilities
	p.crowded = f.Teams[Invader].Units.Len() > 1
	return p
}

// Rate weighs a hand over every roll of the invader's, given what a kill and the front-liner's life are worth.
func (p *Prospect) Rate(h *Hand, kill, life int) (rating int) {
	attack := h.Attack + h.Bonus(p.layers[Invader]) + p.attack[Player] - p.health[Invader]
	health := h.Health + p.health[Player] - p.attack[Invader]
	abilities := h.Abilities | p.abilities
	if p.crowded && abilities&Splashes != 0 {
		kill += kill / 2
	}
	if abilities&(1<<Cloak|1<<CloakField) != 0 {
		rating, life = life/2*len(p.rows), life-life/2
	}
	switch {
	case abilities.Has(KillGround) && p.layers[Invader] == board.Ground:
		attack = math.MaxInt16
	case !p.reaches[Player]:
		attack = math.MinInt16
	}
	if !p.reaches[Invader] {
		health = math.MaxInt16
	}
	kills, lives := p.outcomes(attack, health)
	return rating + kills*kill + lives*life
}

// outcomes counts the invader's throws on which an attack kills, and those that a health withstands.
func (p *Prospect) outcomes(attack, health int16) (kills, lives int) {
	rows, layer := p.rows, p.layers[Player]
	for i, ways := range p.ways[:len(rows)] {
		row := &rows[i]
		if attack >= row.Health {
			kills += ways
		}
		if row.Attack+row.Bonus(layer) < health {
			lives += ways
		}
	}
	return kills, lives
}
