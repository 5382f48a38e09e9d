package combat

import "invader/internal/board"

// lineUp is who may stand in front (C1), with counts by layer.
type lineUp struct {
	eligible   [2]Members
	skirmishes int
	hitters    [board.AnyLayer + 1]int // invaders, by what they hit
	targets    [board.AnyLayer + 1]int // the player's, by how they move
}

func (t *Tables) lineUp(f *Fight, l *lineUp) {
	l.skirmishes = board.MaxForce
	for _, c := range Camps {
		team := &f.Teams[c]
		l.eligible[c] = t.fighters(team, team.All())
		fronts := l.eligible[c].Len()
		if fronts == 0 {
			l.eligible[c], fronts = team.All(), min(1, team.Units.Len())
		}
		l.skirmishes = min(l.skirmishes, fronts)
	}
	for m := range l.eligible[Invader].All() {
		l.hitters[t.Profiles[f.Teams[Invader].Unit(m)].Hits]++
	}
	for m := range l.eligible[Player].All() {
		l.targets[t.Profiles[f.Teams[Player].Unit(m)].Moves]++
	}
}

// matches is the most skirmishes in which the invader can face a unit that it hits.
func (l *lineUp) matches() int {
	ground, flying := l.targets[board.Ground], l.targets[board.Flying]
	narrow := min(l.hitters[board.Ground], ground) + min(l.hitters[board.Flying], flying)
	return min(l.skirmishes, narrow+l.hitters[board.AnyLayer], ground+flying)
}

// count adds or takes away one pair.
func (l *lineUp) count(hits, moves board.Layer, n int) {
	l.hitters[hits] += n
	l.targets[moves] += n
	l.skirmishes += n
}

// Pair proposes a legal pairing: the dearest units in front, each invader
// facing a unit that it can hit and, if possible, one that can hit back.
func (t *Tables) Pair(f *Fight) {
	var l lineUp
	t.lineUp(f, &l)
	invaders, players := &f.Teams[Invader], &f.Teams[Player]
	clear(f.Skirmishes[:f.Count])
	f.Count = 0
	behind := [2]Members{invaders.All(), players.All()}
	face := func(m, foe Member) {
		f.Skirmishes[f.Count][Invader].Front, f.Skirmishes[f.Count][Player].Front = m, foe
		f.Count++
		behind[Invader].Remove(m)
		behind[Player].Remove(foe)
		l.count(t.Profiles[invaders.Unit(m)].Hits, t.Profiles[players.Unit(foe)].Moves, -1)
	}
	for untried := l.eligible[Invader]; l.matches() > 0; {
		m := invaders.dearest(untried)
		untried.Remove(m)
		if foe, ok := t.foe(invaders.Unit(m), players, l.eligible[Player]&behind[Player], &l); ok {
			face(m, foe)
		}
	}
	for l.skirmishes > 0 {
		m := invaders.dearest(l.eligible[Invader] & behind[Invader])
		face(m, players.dearest(l.eligible[Player]&behind[Player]))
	}
	if f.Count == 0 {
		return
	}
	for _, c := range Camps {
		for m := range behind[c].All() {
			t.neediest(f, c, f.Teams[c].Unit(m)).Behind.Add(m)
		}
	}
}

// foe finds a unit for an invader to face that costs no other invader its target.
func (t *Tables) foe(u board.Unit, players *Team, free Members, l *lineUp) (foe Member, ok bool) {
	spare, best := l.spare(t.Profiles[u].Hits), 0
	for m := range free.All() {
		v := players.Unit(m)
		rank := int(v)
		if t.CanHit(v, u) {
			rank += len(t.Profiles)
		}
		if t.Profiles[v].Moves&spare != 0 && rank > best {
			foe, best = m, rank
		}
	}
	return foe, best > 0
}

// spare is the layers in which an invader may take a target.
func (l *lineUp) spare(hits board.Layer) (spare board.Layer) {
	if l.targets[board.Ground] == 0 || l.targets[board.Flying] == 0 {
		return hits // one target is as good as another
	}
	want := l.matches() - 1
	for moves := board.Ground; moves <= board.Flying; moves++ {
		if hits&moves != 0 {
			l.count(hits, moves, -1)
			if l.matches() == want {
				spare |= moves
			}
			l.count(hits, moves, 1)
		}
	}
	return spare
}

// neediest is the post where a supporter counts and has least company.
func (t *Tables) neediest(f *Fight, c Camp, u board.Unit) *Post {
	if f.Count == 1 {
		return &f.Skirmishes[0][c]
	}
	best, fewest := 0, 2*board.MaxForce+1
	for i := range int(f.Count) {
		s := &f.Skirmishes[i]
		company := s[c].Behind.Len()
		if !t.CanHit(u, f.Front(s, c.Enemy())) {
			company += board.MaxForce
		}
		if company < fewest {
			best, fewest = i, company
		}
	}
	return &f.Skirmishes[best][c]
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
	t.lineUp(f, &l)
	miss, hits := Verdict{Flaw: CannotHit, N: l.matches()}, 0
	for i := range f.Count {
		s := &f.Skirmishes[i]
		for _, c := range Camps {
			if !l.eligible[c].Has(s[c].Front) {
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
	case int(f.Count) != l.skirmishes:
		return Verdict{Flaw: WrongCount, N: l.skirmishes}
	case hits < miss.N:
		return miss
	}
	return Verdict{}
}
