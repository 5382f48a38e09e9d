package combat

import "invader/internal/board"

// roster sorts a team's members by what a pairing asks of them (C1).
type roster struct {
	eligible Members                     // to stand in front
	fronts   int                         // how many of those must
	moving   [board.AnyLayer + 1]Members // in at least one of some layers
	hitting  [board.AnyLayer + 1]Members
}

func (t *Tables) enrol(r *roster, team *Team) {
	var assists, fliers, hitGround, hitFlying Members
	for m, u := range team.Units.Units() {
		p, member := &t.Profiles[u], only(Member(m))
		if p.Abilities.Has(Assist) {
			assists |= member
		}
		if p.Moves == board.Flying {
			fliers |= member
		}
		if p.Hits&board.Ground != 0 {
			hitGround |= member
		}
		if p.Hits&board.Flying != 0 {
			hitFlying |= member
		}
	}
	all := team.All()
	r.moving[board.Ground], r.moving[board.Flying], r.moving[board.AnyLayer] = all&^fliers, fliers, all
	r.hitting[board.Ground], r.hitting[board.Flying] = hitGround, hitFlying
	r.hitting[board.AnyLayer] = hitGround | hitFlying
	r.eligible = all &^ assists
	r.fronts = r.eligible.Len()
	if r.fronts == 0 {
		r.eligible, r.fronts = all, min(1, team.Units.Len())
	}
}

// lineUp is both camps' rosters.
type lineUp [2]roster

// lineUp enrols a fight's teams, and gives the number of its skirmishes.
func (t *Tables) lineUp(f *Fight, l *lineUp) int {
	t.enrol(&l[Invader], &f.Teams[Invader])
	t.enrol(&l[Player], &f.Teams[Player])
	return min(l[Invader].fronts, l[Player].fronts)
}

// matches is the most of some invaders that can each face one of some of the player's units that it hits.
func (l *lineUp) matches(invaders, players Members) int {
	hitGround, hitFlying := invaders&l[Invader].hitting[board.Ground], invaders&l[Invader].hitting[board.Flying]
	ground, flying := (players & l[Player].moving[board.Ground]).Len(), (players & l[Player].moving[board.Flying]).Len()
	return min(min(hitGround.Len(), ground)+min(hitFlying.Len(), flying), (hitGround | hitFlying).Len())
}

// Pair proposes a legal pairing: the dearest units in front, each invader
// facing a unit that it can hit and, if possible, one that can hit back.
func (t *Tables) Pair(f *Fight) {
	var l lineUp
	skirmishes := t.lineUp(f, &l)
	invaders, players := &f.Teams[Invader], &f.Teams[Player]
	clear(f.Skirmishes[:f.Count])
	f.Count = 0
	if skirmishes == 0 {
		return
	}
	behind, theirs := invaders.All(), players.All()
	face := func(m, foe Member) {
		s := &f.Skirmishes[f.Count]
		s[Invader].Front, s[Player].Front = m, foe
		f.Count++
		behind.Remove(m)
		theirs.Remove(foe)
	}
	for untried := l[Invader].eligible; untried != 0 && int(f.Count) < skirmishes; {
		m := invaders.dearest(untried)
		untried.Remove(m)
		p := &t.Profiles[invaders.Unit(m)]
		foes := l.foes(m, p.Hits, l[Invader].eligible&behind, l[Player].eligible&theirs, skirmishes-int(f.Count))
		if armed := foes & l[Player].hitting[p.Moves]; armed != 0 {
			foes = armed
		}
		if foes != 0 {
			face(m, players.dearest(foes))
		}
	}
	for int(f.Count) < skirmishes {
		face(invaders.dearest(l[Invader].eligible&behind), players.dearest(l[Player].eligible&theirs))
	}
	if skirmishes == 1 {
		f.Skirmishes[0][Invader].Behind, f.Skirmishes[0][Player].Behind = behind, theirs
		return
	}
	t.support(f, Invader, behind, &l[Player])
	t.support(f, Player, theirs, &l[Invader])
}

// foes is those of the player's free units that one of the free invaders may face, at no other's cost.
func (l *lineUp) foes(m Member, hits board.Layer, invaders, players Members, skirmishes int) (foes Members) {
	moving := &l[Player].moving
	if players&moving[board.Ground] == 0 || players&moving[board.Flying] == 0 {
		return players & moving[hits] // one target is as good as another
	}
	others := min(skirmishes, l.matches(invaders, players)) - 1
	for layer := board.Ground; layer <= board.Flying; layer++ {
		targets := players & moving[layer]
		if hits&layer != 0 && l.matches(invaders&^only(m), players&^only(targets.First())) >= others {
			foes |= targets
		}
	}
	return foes
}

// support puts each of some members behind the front-liner where it counts and has least company.
func (t *Tables) support(f *Fight, c Camp, members Members, enemy *roster) {
	skirmishes := f.Skirmishes[:f.Count]
	for m := range members.All() {
		targets := enemy.moving[t.Profiles[f.Teams[c].Unit(m)].Hits]
		best, fewest := 0, 2*board.MaxForce+1
		for i := range skirmishes {
			company := skirmishes[i][c].Behind.Len()
			if !targets.Has(skirmishes[i][c.Enemy()].Front) {
				company += board.MaxForce
			}
			if company < fewest {
				best, fewest = i, company
			}
		}
		skirmishes[best][c].Behind.Add(m)
	}
}

// Flaw is what makes a pairing illegal.
type Flaw uint8

// The flaws.
const (
	Legal         Flaw = iota
	WrongCount         // N skirmishes are needed
	AssistInFront      // Unit must stay behind
	CannotHit          // Unit faces Foe, though N invaders could have a target
)

// Verdict judges a pairing.
type Verdict struct {
	Flaw      Flaw
	Unit, Foe board.Unit
	N         int
}

// Judge checks a pairing in which every unit has one place against C1.
func (t *Tables) Judge(f *Fight) Verdict {
	var l lineUp
	skirmishes := t.lineUp(f, &l)
	miss, hits := Verdict{Flaw: CannotHit, N: min(skirmishes, l.matches(l[Invader].eligible, l[Player].eligible))}, 0
	for i := range f.Count {
		s := &f.Skirmishes[i]
		for _, c := range Camps {
			if !l[c].eligible.Has(s[c].Front) {
				return Verdict{Flaw: AssistInFront, Unit: f.Front(s, c)}
			}
		}
		if u, foe := f.Front(s, Invader), f.Front(s, Player); t.CanHit(u, foe) {
			hits++
		} else {
			miss.Unit, miss.Foe = u, foe
		}
	}
	switch {
	case int(f.Count) != skirmishes:
		return Verdict{Flaw: WrongCount, N: skirmishes}
	case hits < miss.N:
		return miss
	}
	return Verdict{}
}
