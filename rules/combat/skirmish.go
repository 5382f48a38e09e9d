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

// wing is one camp in the skirmish that is being fought.
type wing struct {
	*Post
	camp    Camp
	team    *Team
	unit    board.Unit // in front
	profile *Profile   // of that unit
	base    int16      // the attack of its card or row
	sum     Hand       // that, and all that adds to it
}

func (t *Tables) form(w *wing, f *Fight, s *Skirmish, c Camp) {
	w.Post, w.camp, w.team = &s[c], c, &f.Teams[c]
	w.unit = w.team.Unit(w.Front)
	w.profile = &t.Profiles[w.unit]
}

// play gives the front-liner its card or row.
func (w *wing) play(h *Hand) { w.base, w.sum = h.Attack, *h }

// Play fights the next skirmish. Without a card, the player rolls on their tables too.
func (t *Tables) Play(f *Fight, card *Hand, witness Witness) {
	var invader, player wing
	s := &f.Skirmishes[f.Fought]
	t.form(&invader, f, s, Invader)
	t.form(&player, f, s, Player)
	t.roll(&invader, witness)
	if card != nil {
		player.play(card)
	} else {
		t.roll(&player, witness)
	}
	t.clash(f, &invader, &player)
	f.Fought++
	witness.Skirmished(int(f.Fought) - 1)
}

// roll finds the front-liner's row, and then each supporter's.
func (t *Tables) roll(w *wing, witness Witness) {
	w.play(&w.profile.Front[witness.Roll(w.camp, w.unit, false)-t.Dice.Min()].Hand)
	for m := range w.Behind.All() {
		if u := w.team.Unit(m); t.Profiles[u].Behind != nil {
			t.Row(u, true, witness.Roll(w.camp, u, true)).help(w.unit, &w.sum)
		}
	}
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
func (t *Tables) clash(f *Fight, invader, player *wing) {
	t.score(f, invader, player)
	t.score(f, player, invader)
	t.aim(invader, player)
	t.aim(player, invader)
	if (invader.sum.Abilities|player.sum.Abilities)&suicidal != 0 {
		t.sacrifice(invader, player)
		t.sacrifice(player, invader)
	}
	t.land(invader, player)
	t.land(player, invader)
}

// score adds up one camp's attack, health and abilities (C3).
func (t *Tables) score(f *Fight, w, enemy *wing) {
	sum, helped := &w.sum, w.sum.Attack-w.base
	sum.gain(w.profile.Abilities)
	if w.camp == Player && !f.Aid.empty() {
		sum.add(&f.Aid)
	}
	foe, boost, support := enemy.profile.Moves, &f.Boosts[w.camp], int16(0)
	for m := range w.Behind.All() {
		p := &t.Profiles[w.team.Unit(m)]
		if p.Hits&foe != 0 {
			support += p.Support
		}
		sum.Abilities |= p.Abilities & (1<<Detector | 1<<CloakField)
	}
	score := &w.Score
	score.Hit, score.Base, score.Support = 0, w.base, support
	score.Bonus, score.Health = helped+sum.Bonus(foe)+int16(boost.Attack), sum.Health+int16(boost.Health)
}

// aim finds whom a camp's attack hits, and then whom its kill-ground takes (C3).
func (t *Tables) aim(w, enemy *wing) {
	if enemy.sum.Abilities.Has(CancelSupport) {
		w.Score.Support = 0
	}
	stopped := enemy.sum.Abilities.Has(StopRanged) && !w.sum.Abilities.Has(Melee)
	if !stopped && w.Score.Attack() >= int(enemy.Score.Health) {
		t.hit(w, enemy, w.profile.Hits)
	}
	for range w.sum.Count(KillGround) {
		t.hit(w, enemy, board.Ground)
	}
}

// hit strikes one more enemy in some layers: the front-liner, or else a supporter.
func (t *Tables) hit(w, enemy *wing, layers board.Layer) {
	hit := &w.Score.Hit
	if !hit.Has(enemy.Front) && enemy.profile.Moves&layers != 0 {
		hit.Add(enemy.Front)
	} else if targets := t.within(enemy, layers) &^ *hit; targets != 0 {
		hit.Add(enemy.team.victim(enemy.camp, targets))
	}
}

// within is a wing's units that move in some layers.
func (t *Tables) within(w *wing, layers board.Layer) (members Members) {
	for m := range w.Members().All() {
		members |= onlyIf(m, t.Profiles[w.team.Unit(m)].Moves&layers != 0)
	}
	return members
}

// suicidal is the abilities by which a front-liner dies of its own blow.
const suicidal Abilities = 1<<Ram | 1<<Sacrifice

// sacrifice spends such a front-liner (C5). One that rams, and has outlived
// the enemy's attack, takes the enemy in front with it.
func (t *Tables) sacrifice(w, enemy *wing) {
	if w.sum.Abilities&suicidal == 0 {
		return
	}
	targets := t.within(enemy, w.profile.Hits)
	if targets == 0 || t.hidden(enemy, enemy.Front, w) {
		return
	}
	alive := w.team.Standing() &^ enemy.Score.Hit
	rams := w.sum.Abilities.Has(Ram) && alive.Has(w.Front) && targets.Has(enemy.Front)
	if rams {
		w.Score.Hit.Add(enemy.Front)
	}
	if rams || w.sum.Abilities.Has(Sacrifice) {
		w.team.Dead.Add(w.Front)
		w.team.Fled.Remove(w.Front)
	}
}

// hidden tells whether a unit is cloaked, with no detector against it (C5).
func (t *Tables) hidden(w *wing, m Member, enemy *wing) bool {
	u, own := w.team.Unit(m), w.sum.Abilities
	cloaked := t.Has(u, Cloak) || own.Has(Cloak) && m == w.Front || own.Has(CloakField) && !t.projectsField(u)
	return cloaked && !enemy.sum.Abilities.Has(Detector)
}

// land carries out a camp's hits, and notes the splashes that they trigger (C4).
func (t *Tables) land(w, enemy *wing) {
	if w.Score.Hit == 0 {
		return
	}
	team := enemy.team
	for m := range (w.Score.Hit & team.Standing()).All() {
		if t.hidden(enemy, m, w) {
			team.Fled.Add(m)
		} else {
			team.Dead.Add(m)
		}
	}
	for kind := range (w.sum.Abilities & Splashes).All() {
		team.Splashes[kind] += uint8(w.sum.Count(kind))
	}
}
