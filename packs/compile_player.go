package packs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules"
	"invader/rules/combat"
)

func (c *compiler) compilePlayer() {
	p := &c.file.Player
	c.ResourceCards = p.ResourceCards
	c.ShieldAid = combat.HandOf(p.Shield.Abilities)
	c.ShieldAid.VsFlying = int16(p.Shield.VsFlying)
	c.Economy = rules.Economy{
		Income: c.cost(p.Income), BaseCost: c.cost(p.BaseCost), UnitsPerBuild: p.UnitsPerBuild,
		Colour: c.colour(p.Colour, p.At), Emblem: p.Emblem, ByWorkers: p.Economy == byWorkers,
	}
	c.Kits = make([]*rules.Kit, max(1, len(c.Factions)))
	if !c.Economy.ByWorkers || c.goesBackToBanked() {
		return
	}
	e := &c.Economy
	e.Workers = rules.Piece{Cost: c.cost(p.Workers.Cost), Most: p.Workers.Most}
	e.Transports = rules.Piece{Cost: c.cost(p.Transports.Cost), Most: p.Transports.Most}
	e.MostBases, e.PlainOrders, e.GoldOrders, e.ResearchCards = p.Bases, p.PlainOrders, p.GoldOrders, p.ResearchCards
	e.GoldUnits, e.GoldSavings, e.GoldCards, e.GoldAttack = p.Gold.Units, p.Gold.Saves, p.Gold.Cards, p.Gold.Attack
	if e.Workers.Most == 0 {
		c.Add(cmp.Or(p.Workers.Latest("most"), p.Latest("economy")),
			"the box has no workers; add workers = { most = 15 }, with their cost")
	}
	for _, faction := range c.compiled {
		c.Kits[faction.id] = faction.compileKit()
	}
}

// goesBackToBanked tells whether an overlay sets the banked economy's numbers, and does not ask for the other.
func (c *compiler) goesBackToBanked() bool {
	p := &c.file.Player
	for _, key := range tomlfile.Keys[bankedFile]() {
		if set := p.Latest(key); set.Given() && set.CompareFiles(p.Latest("economy")) > 0 {
			c.Economy.Fallback = fmt.Sprintf(`%s sets %s, and not economy = "workers"`, filepath.Base(set.File()), set)
			return true
		}
	}
	return false
}

// compileKit gives nil for a faction with no combat deck.
func (c *factionCompiler) compileKit() *rules.Kit {
	file := &c.file.kitFile
	if len(file.Cards) == 0 {
		return nil
	}
	kit := &rules.Kit{
		ModuleSpaces: file.ModuleSpaces, HandLimit: file.Hand, Refill: file.Draws.After,
		Draws:            [2]int{combat.Player: file.Draws.Attacking, combat.Invader: file.Draws.Defending},
		UnitsPerBuilding: file.UnitsPerBuilding, MovesBase: file.MovesBase,
	}
	for _, e := range file.Modules {
		m := &e.Value
		if m.Shield && m.Most > 1 {
			c.Add(m.Key("most"), "the player has the shield or lacks it; write most = 1")
		}
		if !m.Shield || c.Shields {
			kit.Modules = append(kit.Modules, rules.Module{
				Name: nameOf(&e, m.Name), Piece: rules.Piece{Cost: c.cost(m.Cost), Most: m.Most},
				Units: m.Units, GoldOrders: m.GoldOrders, Shield: m.Shield, Source: m.Source,
			})
		}
	}
	for _, e := range file.Technologies {
		kit.Technologies = append(kit.Technologies, rules.Technology{
			Name: nameOf(&e, e.Value.Name), Cost: c.cost(e.Value.Cost), Recipes: c.recipes(e.Value.Makes),
			Source: e.Value.Source,
		})
	}
	c.compileCards(kit)
	return kit
}

// outlives tells whether a later file has dropped what a name stands for. What names it then does without it.
func (c *factionCompiler) outlives(name ref, x index, key string) bool {
	if _, known := x.places[name.ID]; known || !name.Given() {
		return false
	}
	changed := c.file.Latest(key)
	return changed.Given() && changed.CompareFiles(name.At) > 0
}

// survivors is the units of a list that no later file has dropped.
func (c *factionCompiler) survivors(refs []ref) []board.Unit {
	dropped := func(name ref) bool { return c.outlives(name, c.roster, "units") }
	units := c.unitList(slices.DeleteFunc(slices.Clone(refs), dropped))
	return slices.DeleteFunc(units, func(u board.Unit) bool { return u == board.NoUnit })
}

func (c *factionCompiler) recipes(makes tomlfile.Named[recipeFile]) (recipes []rules.Recipe) {
	for _, e := range makes {
		units := c.survivors(append([]ref{e.Ref}, e.Value.From...))
		if len(units) == 1+len(e.Value.From) {
			recipes = append(recipes, rules.Recipe{Unit: units[0], Parts: board.ForceOf(units[1:]...)})
		}
	}
	return recipes
}

func (c *factionCompiler) compileCards(kit *rules.Kit) {
	technologies := indexOf(c.f.ID+" technology", c.file.Technologies)
	for _, e := range c.file.Cards {
		file := &e.Value
		if e.ID == "top" || e.ID == "none" {
			c.Add(e.At, "a card cannot be called %s, which scripts use; rename it", e.ID)
		}
		if c.outlives(file.Technology, technologies, "technologies") {
			continue
		}
		if len(kit.Cards)+file.Copies > rules.MaxCards {
			c.Add(e.At, "%s has more than %d combat cards, with their copies; take some out", c.f.ID, rules.MaxCards)
			return
		}
		card, pile := c.combatCard(e.ID, file), &kit.Starting
		if i, ok := c.find(technologies, file.Technology); ok {
			card.Note, pile = kit.Technologies[i].Title, &kit.Technologies[i].Cards
		}
		for range file.Copies {
			id := rules.Card(len(kit.Cards))
			pile.Add(id)
			kit.Standard.Put(id, !card.Reinforces)
			kit.Cards = append(kit.Cards, card)
		}
	}
	if kit.Starting&kit.Standard == 0 {
		c.Add(c.file.Latest("cards"), "%s starts with no standard card; give one major and minor values", c.f.ID)
	}
}

func (c *factionCompiler) combatCard(id string, file *combatCardFile) combat.Card {
	card := combat.Card{
		ID: id, Reinforces: file.Major == nil && file.Minor == nil, Minor: c.values(file, "minor", file.Minor),
		For: c.survivors(file.For), Supported: file.Supported, Source: file.Source,
	}
	switch {
	case (file.Major == nil) != (file.Minor == nil):
		c.Add(file.At, "a standard card needs both major and minor; write each as [ATTACK, HEALTH]")
	case !card.Reinforces && (file.Supported || file.For != nil):
		c.Add(file.At, "only a reinforcement has for or if_supported; take them out, or major and minor")
	}
	major := c.values(file, "major", file.Major).Plus(new(file.hand()))
	if file.Units == nil {
		card.Faces = []combat.Face{{Hand: major}}
	}
	for _, u := range c.survivors(file.Units) {
		card.Faces = append(card.Faces, combat.Face{Unit: u, Hand: major})
	}
	for _, e := range file.Only {
		for _, u := range c.survivors([]ref{e.Ref}) {
			i := slices.IndexFunc(card.Faces, func(f combat.Face) bool { return f.Unit == u })
			if i < 0 {
				c.Add(e.At, "%s is not among the card's units; add it to them", e.ID)
				continue
			}
			card.Faces[i].Hand = major.Plus(new(e.Value.hand()))
		}
	}
	return card
}

func (c *factionCompiler) values(file *combatCardFile, key string, pair []int) combat.Hand {
	if len(pair) != 2 {
		return combat.Hand{}
	}
	if slices.Max(pair) > combat.MaxValue {
		c.Add(file.Key(key), "a card's values go up to %d; lower them", combat.MaxValue)
	}
	return combat.Hand{Attack: int16(pair[0]), Health: int16(pair[1])}
}

func (a *abilityFile) hand() combat.Hand {
	hand := combat.HandOf(a.Abilities)
	hand.Attack, hand.Health = int16(a.Attack), int16(a.Health)
	hand.VsGround, hand.VsFlying = int16(a.VsGround), int16(a.VsFlying)
	return hand
}
