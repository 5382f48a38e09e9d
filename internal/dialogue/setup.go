package dialogue

import (
	"cmp"
	"reflect"
	"slices"

	"invader/factions"
	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/internal/prefs"
	"invader/internal/record"
	"invader/internal/share"
	"invader/packs"
	"invader/rules/lang"
)

// setup is the choices for a new game. Each question's default is the last choice.
type setup struct {
	d          *Dialogue
	pack       string
	overlays   packs.Choices
	commanders []packs.Commander
	last       *prefs.Choices
	rules      *game.Rules
	record     record.Record // in this pack
	advice     record.Advice
	given      *share.Game // all but the seat, if it comes from a code or an earlier game

	leader    int // if the player has chosen one
	ownEvents bool
	noBox     bool

	start   game.Start
	preview *game.Game // start, carried out
}

// SetUp asks for a new game.
func (d *Dialogue) SetUp() error { return d.Ask(d.packQuestion()) }

// SetUpPack asks for a new game of one pack, which is given by its name or its path.
func (d *Dialogue) SetUpPack(pack string) error { return (&setup{d: d, pack: pack}).begin() }

// listPrompt is a question of the set-up that has one answer.
func listPrompt(title string) Prompt {
	line := title + " Give its number or name. Enter for the first."
	return Prompt{Title: title, Backdrop: Start, Listed: true, Line: line}
}

func (d *Dialogue) packQuestion() func() Prompt {
	p := listPrompt("Which game?")
	for i, id := range packs.Names() {
		title, about := packs.Describe(id)
		choose := func() error { return d.SetUpPack(id) }
		p.add(Option{ID: id, Label: title, Value: faint(names.Printable(id)), About: about, Choose: choose})
		if id == d.Prefs.Pack && !d.style.Lines {
			p.Default = i
		}
	}
	d.offerCode(&p)
	d.offerQuickStart(&p)
	return func() Prompt { return p }
}

// open reads the pack, and the player's last choices and record in it.
func (s *setup) open() error {
	pack, err := packs.Find(s.pack)
	if err != nil {
		return err
	}
	defer pack.Close()
	s.commanders = pack.Commanders()
	s.overlays, err = pack.Overlays()
	if err != nil {
		s.d.Notice = err.Error()
	}
	if err := s.load(nil, nil); err != nil {
		return err
	}
	s.last = &prefs.Choices{Commanders: map[string]string{}, Options: map[string]string{}}
	if !s.d.style.Lines {
		s.last = s.d.Prefs.Of(s.pack)
		s.last.With = s.overlays.Ordered(s.last.With)
	}
	s.readRecord()
	return nil
}

func (s *setup) begin() error {
	switch err := s.open(); {
	case err != nil:
		return err
	case !s.rules.HasBoard() && s.onlyDifficulties():
		return s.askDifficulty(s.askAndStart)
	case !s.rules.HasBoard():
		return s.askRules(s.askAndStart)
	case s.d.style.Lines:
		return s.askRules(func() error { return s.askFaction(nil, s.askCommanders) })
	}
	return s.askFaction(s.scenarios(), func() error { return s.askRules(s.askCommanders) })
}

// playedBefore tells whether the player has a game of this pack, finished or not.
func (s *setup) playedBefore() bool {
	g := s.d.Game
	return g != nil && packID(g.Rules.Pack) == packID(s.rules.Pack) || s.d.hasOtherSave(s.rules)
}

// recommended is the first overlay that asks to be tried by those who know the game, or else has no ID.
func (s *setup) recommended() packs.Overlay {
	i := slices.IndexFunc(s.overlays, func(o packs.Overlay) bool { return o.Recommended != "" })
	if i < 0 || !s.playedBefore() {
		return packs.Overlay{}
	}
	return s.overlays[i]
}

func (s *setup) say(template string, args ...any) string { return s.rules.Words.Say(template, args...) }

func (s *setup) load(with, commanders []string) error {
	recipe := game.Recipe{With: slices.Concat(with), Commanders: slices.Concat(commanders)} // copies, nil if empty
	if s.pack != packs.Default {
		recipe.Pack = s.pack
	}
	if s.rules == nil || !reflect.DeepEqual(s.rules.Recipe, recipe) {
		r, err := packs.Load(recipe)
		if err != nil {
			return err
		}
		s.rules = r
	}
	s.d.settingUp = s.rules
	return nil
}

func factionLine(f *factions.Faction) Option {
	return Option{ID: f.ID, Label: f.Title, Badge: prefs.Badge{Colour: f.Colour, Emblem: f.Emblem}}
}

func (s *setup) askFaction(scenarios packs.Choices, then func() error) error {
	p := listPrompt(s.say("Which {faction} do you play?"))
	p.Title = s.say("%s: which {faction} do you play?", s.rules.Name)
	for _, f := range s.rules.Factions {
		if !f.Playable {
			continue
		}
		if f.ID == s.last.Player {
			p.Default = len(p.Options)
		}
		var units []string
		for _, u := range f.Units {
			units = append(units, s.rules.Units[u].Plural)
		}
		o := factionLine(&f)
		o.About, o.Choose = names.And(units)+".", func() error {
			s.last.Player = f.ID
			if len(scenarios) > 0 {
				s.last.With = slices.DeleteFunc(s.last.With, s.isScenario)
			}
			return then()
		}
		o.Value = s.tally(func(r record.Result) bool { return r.Faction.ID == f.ID })
		p.add(o)
	}
	s.offerScenarios(&p, scenarios, then)
	if len(p.Options) == 1 {
		return p.Options[0].Choose()
	}
	if !s.d.style.Lines {
		s.advise(&p)
	}
	return s.d.ask(p)
}

func (s *setup) askRules(then func() error) error {
	goOn := func() error {
		if err := s.load(s.last.With, nil); err != nil {
			return err
		}
		return then()
	}
	offered := s.rulesOnOffer()
	if len(offered) == 0 {
		return goOn()
	}
	advised := s.recommended()
	return s.d.Ask(func() Prompt {
		p := Prompt{
			Kind: Form, Title: "Which rules?", Accept: accept("go on", goOn), Backdrop: Start, Listed: true,
			Line: "Which of these do you play with? Give their numbers or names. Enter for none.",
		}
		if advised.ID != "" {
			p.Message = []Span{strong(advised.Title + " is recommended. "), plain(advised.Recommended)}
			p.Before = []string{p.Message[0].Text + p.Message[1].Text}
		}
		s.advise(&p)
		for _, o := range offered {
			kind := lang.Noun(o.Kind.Names()[o.Kind])
			if o.ID == advised.ID {
				kind += ", recommended"
			}
			p.add(rated(o.Challenge, Option{
				ID: o.ID, Label: o.Title, Aside: kind, About: o.About,
				Value: Switch(slices.Contains(s.last.With, o.ID)),
				Adjust: func(int) error {
					s.last.With = s.overlays.Toggle(s.last.With, o.ID)
					return nil
				},
			}))
		}
		p.read = func(answer notation.Line) error {
			picked, err := pick(p.Options, answer)
			if err != nil {
				return err
			}
			var with []string
			for _, i := range picked {
				with = append(with, offered[i].ID)
			}
			s.last.With = s.overlays.Ordered(with)
			return goOn()
		}
		return p
	})
}

// staffing is the choice of a commander for each invader.
type staffing struct {
	setup    *setup
	usual    *game.Rules // which give each invader its usual one
	invaders []board.Faction
	offered  []packs.Commander
}

func (s *setup) askCommanders() error {
	player := slices.IndexFunc(s.rules.Factions, func(f factions.Faction) bool { return f.ID == s.last.Player })
	if player < 0 {
		return s.rules.Words.Refuse("these rules have no %s; choose another {faction}", s.last.Player)
	}
	s.start, s.preview = game.Start{}, nil
	s.start.Setup.Player = board.Faction(player)
	t := &staffing{s, s.rules, s.rules.UsualInvaders(s.start.Setup.Player, nil), slices.Clone(s.commanders)}
	if s.d.style.Lines {
		return t.askForAll()
	}
	if s.rules.Headquarters != nil {
		t.offered = slices.DeleteFunc(t.offered, func(c packs.Commander) bool { return c.ID == commander.Classic })
	}
	return s.d.Ask(t.form)
}

func (t *staffing) standing(f board.Faction) string {
	if !t.usual.Roster.Commands(f) {
		return commander.Classic
	}
	return staff.RosterOf(t.usual).ByFaction[f].ID
}

// chosen is the last choice for an invader, or else its usual commander, or else the first on offer.
func (t *staffing) chosen(f board.Faction) packs.Commander {
	for _, id := range []string{t.setup.last.Commanders[t.usual.Factions[f].ID], t.standing(f)} {
		if i := slices.IndexFunc(t.offered, func(c packs.Commander) bool { return c.ID == id }); i >= 0 {
			return t.offered[i]
		}
	}
	return t.offered[0]
}

func (t *staffing) appoint(id string, invaders ...board.Faction) error {
	for _, f := range invaders {
		t.setup.last.Commanders[t.usual.Factions[f].ID] = id
	}
	return nil
}

// list offers the commanders for some invaders.
func (t *staffing) list(then func() error, invaders ...board.Faction) (options []Option) {
	for _, c := range t.offered {
		choose := func() error { return cmp.Or(t.appoint(c.ID, invaders...), then()) }
		options = append(options, Option{ID: c.ID, Label: commanderLine(c), Choose: choose})
	}
	return options
}

func (t *staffing) askForAll() error {
	p := listPrompt("Who commands your opponents?")
	p.Line = p.Title + " Give a number or a name. Enter for the game's usual choice."
	p.Options = t.list(t.goOn, t.invaders...)
	p.read = orElse(p.Options, func() error { return cmp.Or(t.appoint("", t.invaders...), t.goOn()) })
	return t.setup.d.ask(p)
}

func (t *staffing) form() Prompt {
	s := t.setup
	p := Prompt{
		Kind: Form, Title: s.say("Who commands each {invader}?"), Accept: accept("go on", t.goOn), Backdrop: Start,
		Message: []Span{faint(s.say("A commander plans, and says why. Choose {a invader} to see them all."))},
	}
	for _, f := range t.invaders {
		o, now := factionLine(&t.usual.Factions[f]), t.chosen(f)
		o.Value, o.About = plain(now.Title), now.About
		o.Adjust = func(by int) error { return t.appoint(Cycle(t.offered, now, by).ID, f) }
		o.Choose = func() error {
			all := listPrompt("Who commands " + o.Label + "?")
			all.Options, all.Default = t.list(s.d.Back, f), slices.Index(t.offered, now)
			return s.d.ask(all)
		}
		p.add(rated(now.Challenge, o))
	}
	return p
}

// goOn loads the rules with the commanders that are not the usual ones.
func (t *staffing) goOn() error {
	var named, ids []string
	for _, f := range t.invaders {
		id := t.chosen(f).ID
		ids = append(ids, id)
		if id != t.standing(f) {
			named = append(named, t.usual.Factions[f].ID+":"+id)
		}
	}
	t.setup.rules = t.usual
	if named != nil {
		if len(slices.Compact(ids)) == 1 {
			named = ids[:1]
		}
		if err := t.setup.load(t.usual.With, named); err != nil {
			return err
		}
	}
	return t.setup.askSettings("go on", func() []Option { return nil }, t.setup.askSeat)
}
