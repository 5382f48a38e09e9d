package combat

import (
	"slices"

	"invader/internal/board"
)

// Witness rolls a battle's dice and is told what came of them.
type Witness interface {
	Roll(c Camp, u board.Unit, support bool) int
	Skirmished(i int)
	Splashed(c Camp, u board.Unit)
}

// Score is one camp's sums in a fought skirmish, and what they did.
type Score struct {
	Hit     Members // the enemies struck
	Base    int16   // the card or row
	Bonus   int16
	Support int16
	Health  int16
}

// Attack is the whole attack (C3).
func (s *Score) Attack() int { return int(s.Base + s.Bonus + s.Support) }

// Play fights the next skirmish. Without a card, the player rolls on their tables too.
func (t *Tables) Play(f *Fight, card *Hand, w Witness) {
	s := &f.Skirmishes[f.Fought]
	var fronts, helps [2]Hand
	for _, c := range Camps {
		if c == Player && card != nil {
			fronts[c] = *card
			continue
		}
		front := f.Front(s, c)
		fronts[c] = t.Row(front, false, w.Roll(c, front, false)).Hand
		for m := range s[c].Behind.All() {
			if u := f.Teams[c].Unit(m); t.Profiles[u].Behind != nil {
				t.Row(u, true, w.Roll(c, u, true)).help(front, &helps[c])
			}
		}
	}
	t.clash(f, s, &fronts, &helps)
	f.Fought++
	w.Skirmished(int(f.Fought) - 1)
}

// Helps tells whether a support row counts with this unit in front.
func (r *Row) Helps(front board.Unit) bool { return r.For == nil || slices.Contains(r.For, front) }

func (r *Row) help(front board.Unit, sum *Hand) {
	if r.Helps(front) {
		sum.add(&r.Hand)
	}
}

// clash settles a skirmish from each camp's card or row and its support rows.
// Both camps aim before either blow lands, since they strike at once.
func (t *Tables) clash(f *Fight, s *Skirmish, fronts, helps *[2]Hand) {
	var sums [2]Hand
	for _, c := range Camps {
		t.score(f, s, c, &fronts[c], &helps[c], &sums[c])
	}
	for _, c := range Camps {
		if sums[c.Enemy()].Abilities.Has(CancelSupport) {
			s[c].Score.Support = 0
		}
		t.aim(f, s, c, &sums)
	}
	for _, c := range Camps {
		if sums[c].Abilities&(1<<Ram|1<<Sacrifice) != 0 {
			t.sacrifice(f, s, c, &sums)
		}
	}
	for _, c := range Camps {
		t.land(f, s, c, &sums)
	}
}

// score adds up one camp's attack, health and abilities (C3).
func (t *Tables) score(f *Fight, s *Skirmish, c Camp, front, help, sum *Hand) {
	foe := t.Profiles[f.Front(s, c.Enemy())].Moves
	*sum = *front
	if s[c].Behind != 0 {
		sum.add(help)
	}
	sum.gain(t.Profiles[f.Front(s, c)].Abilities)
	if c == Player {
		sum.add(&f.Aid)
	}
	score := &s[c].Score
	*score = Score{
		Base:   front.Attack,
		Bonus:  help.Attack + sum.Bonus(foe) + int16(f.Boosts[c].Attack),
		Health: sum.Health + int16(f.Boosts[c].Health),
	}
	for m := range s[c].Behind.All() {
		p := &t.Profiles[f.Teams[c].Unit(m)]
		if p.Hits&foe != 0 {
			score.Support += p.Support
		}
		sum.Abilities |= p.Abilities & (1<<Detector | 1<<CloakField)
	}
}

// aim finds whom a camp's attack hits, and then whom its kill-ground takes (C3).
func (t *Tables) aim(f *Fight, s *Skirmish, c Camp, sums *[2]Hand) {
	score, theirs := &s[c].Score, &s[c.Enemy()].Score
	stopped := sums[c.Enemy()].Abilities.Has(StopRanged) && !sums[c].Abilities.Has(Melee)
	if !stopped && score.Attack() >= int(theirs.Health) {
		t.hit(f, s, c, t.Profiles[f.Front(s, c)].Hits)
	}
	for range sums[c].Count(KillGround) {
		t.hit(f, s, c, board.Ground)
	}
}

// hit strikes one more enemy in some layers: the front-liner, or else a supporter.
func (t *Tables) hit(f *Fight, s *Skirmish, c Camp, layers board.Layer) {
	score, enemy := &s[c].Score, c.Enemy()
	if front := s[enemy].Front; !score.Hit.Has(front) && t.Profiles[f.Front(s, enemy)].Moves&layers != 0 {
		score.Hit.Add(front)
	} else if targets := t.within(f, s, enemy, layers) &^ score.Hit; targets != 0 {
		score.Hit.Add(f.Victim(enemy, targets))
	}
}

// within is a camp's units in a skirmish that move in some layers.
func (t *Tables) within(f *Fight, s *Skirmish, c Camp, layers board.Layer) (members Members) {
	for m := range s[c].Members().All() {
		members |= onlyIf(m, t.Profiles[f.Teams[c].Unit(m)].Moves&layers != 0)
	}
	return members
}

// sacrifice spends a front-liner that dies by its own blow (C5). One that rams,
// and has outlived the enemy's attack, takes the enemy in front with it.
func (t *Tables) sacrifice(f *Fight, s *Skirmish, c Camp, sums *[2]Hand) {
	mine, theirs := &s[c], &s[c.Enemy()]
	targets := t.within(f, s, c.Enemy(), t.Profiles[f.Front(s, c)].Hits)
	if targets == 0 || t.hidden(f, s, c.Enemy(), theirs.Front, sums) {
		return
	}
	alive := f.Teams[c].Standing() &^ theirs.Score.Hit
	rams := sums[c].Abilities.Has(Ram) && alive.Has(mine.Front) && targets.Has(theirs.Front)
	if rams {
		mine.Score.Hit.Add(theirs.Front)
	}
	if rams || sums[c].Abilities.Has(Sacrifice) {
		f.Teams[c].Dead.Add(mine.Front)
		f.Teams[c].Fled.Remove(mine.Front)
	}
}

// hidden tells whether a unit is cloaked, with no detector against it (C5).
func (t *Tables) hidden(f *Fight, s *Skirmish, c Camp, m Member, sums *[2]Hand) bool {
	u, own := f.Teams[c].Unit(m), sums[c].Abilities
	cloaked := t.Has(u, Cloak) || own.Has(Cloak) && m == s[c].Front || own.Has(CloakField) && !t.projectsField(u)
	return cloaked && !sums[c.Enemy()].Abilities.Has(Detector)
}

// land carries out a camp's hits, and notes the splashes that they trigger (C4).
func (t *Tables) land(f *Fight, s *Skirmish, c Camp, sums *[2]Hand) {
	hit, enemy := s[c].Score.Hit, &f.Teams[c.Enemy()]
	if hit == 0 {
		return
	}
	for m := range (hit & enemy.Standing()).All() {
		if t.hidden(f, s, c.Enemy(), m, sums) {
			enemy.Fled.Add(m)
		} else {
			enemy.Dead.Add(m)
		}
	}
	for kind := range (sums[c].Abilities & Splashes).All() {
		enemy.Splashes[kind] += uint8(sums[c].Count(kind))
	}
}
