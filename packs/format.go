package packs

import (
	"invader/factions"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/packs/language"
	"invader/rules/combat"
)

// These structs are the pack format: the loader, the schemas and the key
// reference all read their tags.

type (
	at  = tomlfile.At
	ref = tomlfile.Ref
)

type packFile struct {
	tomlfile.At
	Source  board.Source               `key:"source" lends:"" doc:"Whose this file's tables and rows are, where they do not say. It goes above the first table."`
	Overlay overlayFile                `key:"overlay" doc:"What an overlay says about itself."`
	Game    gameFile                   `key:"game" need:"" doc:"The game's name and numbers."`
	Setup   setupFile                  `key:"setup" doc:"The choices of set-up that are made for the player, as in a scenario."`
	Player  playerFile                 `key:"player" doc:"The player's side."`
	Words   tomlfile.Named[wordFile]   `key:"words" whole:"" doc:"The game's own words, by the word that each replaces."`
	Sources sourcesFile                `key:"sources" doc:"What each source is called on screen."`
	Credits creditsFile                `key:"credits" doc:"Whose the values are that rules quote. One that is edited is a house rule."`
	Rules   tomlfile.Named[creditFile] `key:"rules" whole:"" doc:"Whose each numbered rule is."`
	boardFile
	language.File
}

// boardFile is the keys that only a pack with a board has.
type boardFile struct {
	Galaxy    galaxyFile                              `key:"galaxy" doc:"What a dealt galaxy must be like."`
	Resources tomlfile.Named[resourceFile]            `key:"resources" need:"board" range:"1,5" doc:"What areas yield. Exactly one scores."`
	Factions  tomlfile.Named[factionFile]             `key:"factions" need:"board" range:"2,100" doc:"The factions."`
	Planets   tomlfile.Named[planetFile]              `key:"planets" need:"board" range:"1,1000" doc:"The planets in the box."`
	Deck      deckFile                                `key:"deck" need:"deck" doc:"The action deck."`
	Combat    tomlfile.Named[tomlfile.Named[rowFile]] `key:"combat" rows:"" range:"0,4000" doc:"Combat tables by unit, with a row for each total (3) or run of totals (1-3)."`
	Support   tomlfile.Named[tomlfile.Named[rowFile]] `key:"support" rows:"" range:"0,4000" doc:"Support tables by unit, laid out as combat tables are. Their numbers are bonuses."`

	Events       eventsFile       `key:"events" doc:"The event deck, which ends a game in the tracked seat (P14)."`
	Headquarters headquartersFile `key:"headquarters" doc:"Fog of war, funds and operations."`
}

// Kind is what sort of overlay something is, which decides where set-up offers it.
type Kind uint8

// The kinds of overlay.
const (
	HouseRule Kind = iota
	Expansion
	Difficulty
	Scenario
	Edition // a pack's earlier tables, which scripts may keep
)

// Names lets overlays spell a Kind.
func (Kind) Names() []string {
	return []string{"house-rule", "expansion", "difficulty", "scenario", "edition"}
}

type overlayFile struct {
	tomlfile.At
	Name  string `key:"name" range:"1,40" doc:"Its name in set-up."`
	About string `key:"about" doc:"One line on what it changes."`
	Kind  Kind   `key:"kind" doc:"Where set-up offers it. A game has one difficulty or one scenario. An edition is not offered, and is laid first."`
	Rank  int    `key:"rank" range:"-9,9" doc:"A difficulty's step on the ladder that the record suggests: below 0 is easier than the plain game."`
	Pack  ref    `key:"pack" doc:"The pack that it is for. Set-up offers one of your own overlays with every pack unless it names one."`
	Needs ref    `key:"needs" doc:"An overlay that this one changes. It is laid after that one, and does nothing without it."`

	Recommended string `key:"recommended" doc:"Why to try it. Set-up says so to a player who has played the pack before."`
	Difficulty  Rating `key:"difficulty" doc:"How it changes the game, for set-up to say."`
}

type gameFile struct {
	tomlfile.At
	Name           string `key:"name" need:"" range:"1,40" doc:"The game's title."`
	About          string `key:"about" doc:"One line on the game."`
	Notice         string `key:"notice" doc:"Credits, shown with the tables. {credits} stands for whose the cards and rows are."`
	Invaders       int    `key:"invaders" range:"1,5" default:"5" doc:"The most invaders that are seated, in faction order, unless the player names them."`
	Target         int    `key:"target" need:"target" range:"0,999" doc:"Points needed to win (T5). A pack with endings of its own may leave it out, or give 0."`
	EndCards       int    `key:"end_cards" range:"1,99" default:"1" doc:"How many End cards end the game at the next regroup."`
	OrdersPerRound int    `key:"orders_per_round" range:"1,20" default:"4" doc:"The player's orders, and so action cards, in a round (T1)."`
	UsualRounds    int    `key:"usual_rounds" range:"1,100" default:"10" doc:"The length of a simulated game; 100 in a pack with no target."`
	Colours        int    `key:"colours" range:"1,4" default:"1" doc:"Sets of each faction's figures in the box."`
	InvaderColours int    `key:"invader_colours" range:"0,4" doc:"How many of those sets an invader uses (S4); 0 for all."`
	Overrun        int    `key:"overrun" range:"0,5" doc:"How many attackers may go in beyond an area's limit (A2)."`
	Shield         bool   `key:"shield" doc:"Whether the player can gain a shield against lines (A7)."`
	Commander      ref    `key:"commander" default:"classic" doc:"The commander that invaders have unless another is named."`
	ResearchDice   ref    `key:"research_dice" default:"2d6" doc:"The dice for research tables."`
	CombatDice     ref    `key:"combat_dice" default:"d6" doc:"The dice for combat and support tables."`

	Standing tomlfile.Loose `key:"standing" doc:"A value that says how well the player stands. Higher is better."`
	inheritsFile
}

// inheritsFile is the keys by which a pack inherits the common overlay of that name.
type inheritsFile struct {
	ActivePathBuilds bool `key:"active_path_builds" doc:"The pack inherits the house rule active-path-builds."`
	TwoStepDepletion bool `key:"two_step_depletion" doc:"The pack inherits the house rule two-step-depletion."`
}

type galaxyFile struct {
	tomlfile.At
	Planets      int `key:"planets" range:"1,16" default:"3" doc:"How many planets are dealt."`
	Points       int `key:"points" doc:"The least that a dealt galaxy scores in a round (S2)."`
	GroundPoints int `key:"ground_points" doc:"How much of that must be open to ground units."`
}

type costFile = tomlfile.Named[int]

type playerFile struct {
	tomlfile.At
	Colour        string     `key:"colour" default:"#4fc36b" doc:"The player's colour, as #rrggbb."`
	Emblem        string     `key:"emblem" range:"1,2" default:"★" doc:"The player's mark on the screen."`
	SetUp         []string   `key:"set_up" doc:"The player's own steps in the set-up checklist."`
	Round         string     `key:"round" doc:"The reminder that opens each round. Here, in the checklists and in notes, {orders} and {end_card} are filled in."`
	Regroup       []string   `key:"regroup" doc:"The player's own steps at the end of the regroup checklist."`
	BaseLost      string     `key:"base_lost" doc:"A step of the regroup in which the player loses a base (P10)."`
	Crossing      string     `key:"crossing" doc:"What the player is told when their units retreat over a route (P12)."`
	ResourceCards bool       `key:"resource_cards" default:"true" doc:"Whether areas have resource cards that change hands at the regroup (P10)."`
	Shield        shieldFile `key:"shield" doc:"What the shield adds to the player's cards in an area with their base (P13)."`
	EndCard       string     `key:"end_card" range:"1,40" default:"End" doc:"What the cards that end the game are called."`
	bankedFile
	cardsFile
	workersFile
}

type shieldFile struct {
	tomlfile.At
	VsFlying  int              `key:"vs_flying" range:"0,99" doc:"Extra attack against a flier in front."`
	Abilities []combat.Ability `key:"abilities" doc:"What it adds to each skirmish."`
}

type wordFile struct {
	tomlfile.At
	One  string `key:"one" need:"" range:"1,24" doc:"The singular, or a verb's plain form."`
	Many string `key:"many" range:"1,24" doc:"The plural, or a verb's form after it; one with an s if left out."`
}

type sourcesFile struct {
	tomlfile.At
	Guide string `key:"guide" range:"1,60" default:"the author's" doc:"For source = guide."`
	Game  string `key:"game" range:"1,60" default:"the board game's" doc:"For source = game."`
	Ours  string `key:"ours" range:"1,60" default:"ours" doc:"For source = ours."`
	House string `key:"house" range:"1,60" default:"a house rule" doc:"For source = house, and whatever names no source."`
}

type creditsFile struct {
	tomlfile.At
	Guide []ref `key:"guide" doc:"The author's values, each as KEY = VALUE in one pair of quotes. A row's values have commas between."`
	Game  []ref `key:"game" doc:"The board game's values."`
	Ours  []ref `key:"ours" doc:"Our values."`
}

type creditFile struct {
	tomlfile.At
	Source board.Source `key:"source" doc:"Whose the rule is."`
	Note   string       `key:"note" doc:"What the rule means in this game. Its values are quoted for you."`
	Credit string       `key:"credit" doc:"Which parts have another source. It is printed beside the rule."`
}

type resourceFile struct {
	tomlfile.At
	Name   string `key:"name" range:"1,24" doc:"Its name in a sentence."`
	One    string `key:"one" range:"1,24" doc:"Its name after the number 1, if that differs."`
	Symbol string `key:"symbol" range:"1,2" doc:"Its mark on the screen; its initial if left out."`
	Scores bool   `key:"scores" doc:"Whether it is the points that win the game."`
}

type factionFile struct {
	tomlfile.At
	Name       string                       `key:"name" range:"1,24" doc:"Its name; made from the key if left out."`
	About      string                       `key:"about" doc:"One line on its character."`
	Order      int                          `key:"order" range:"1,999" default:"999" doc:"Its place among the factions (S3)."`
	Colour     string                       `key:"colour" default:"#c0a040" doc:"Its colour, as #rrggbb."`
	Emblem     string                       `key:"emblem" range:"1,2" doc:"Its mark on the screen; its initial if left out."`
	Playable   bool                         `key:"playable" default:"true" doc:"Whether the player may take it."`
	Invades    bool                         `key:"invades" default:"true" doc:"Whether it may be an invader. If not, it needs no line or research."`
	Basic      ref                          `key:"basic" need:"" doc:"The unit that an unbuilt or sold-out building makes (B2)."`
	Start      []ref                        `key:"start" range:"1,15" doc:"Its first line (S3), such as scout*3."`
	LineLimit  int                          `key:"line_limit" range:"1,15" default:"6" doc:"How many units its line holds (B4)."`
	Production factions.Producers           `key:"production" doc:"Which buildings produce (B1): all, those on the card, or those that are built."`
	Extra      []ref                        `key:"extra" range:"0,8" doc:"Units that each production adds after the buildings'."`
	Dice       ref                          `key:"research_dice" doc:"Its own research dice, if they are not the game's."`
	Units      tomlfile.Named[unitFile]     `key:"units" need:"" range:"1,40" doc:"Its units. On a tie in price, the later is the dearer."`
	Buildings  tomlfile.Named[buildingFile] `key:"buildings" need:"" range:"1,8" doc:"Its buildings, in order: A, B, C and so on."`
	Morphs     tomlfile.Named[morphFile]    `key:"morphs" whole:"" range:"0,40" doc:"What a unit waiting in line becomes, by that unit (B5, B7)."`
	Fusions    tomlfile.Named[fusionFile]   `key:"fusions" whole:"" range:"0,40" doc:"What happens when a unit comes to join a line, by that unit (B6)."`
	Research   tomlfile.Named[researchFile] `key:"research" whole:"" doc:"Its research table, with a row for each total (9) or run of totals (2-4). A later file's row wins."`
	Leaders    tomlfile.Named[leaderFile]   `key:"leaders" whole:"" range:"0,20" doc:"The player's starting forces when they play this faction."`
	Attacking  string                       `key:"attacking" doc:"What a player of this faction is told to do as they attack (P11)."`
	Defending  string                       `key:"defending" doc:"The same, as they defend."`
	Source     board.Source                 `key:"source" fresh:"" doc:"Whose these rules are."`
	kitFile
}

type unitFile struct {
	tomlfile.At
	Name      string           `key:"name" range:"1,24" doc:"Its name; made from the key if left out."`
	Plural    string           `key:"plural" range:"1,24" doc:"Its name with an s if left out."`
	After     ref              `key:"after" doc:"The unit that it is listed after, for an overlay's new unit."`
	Figures   int              `key:"figures" need:"" range:"0,60" doc:"Figures in one colour."`
	Price     int              `key:"price" need:"" doc:"What makes it dearer than another."`
	Cost      costFile         `key:"cost" doc:"What the player pays."`
	Flies     bool             `key:"flies" doc:"Whether it is a flying unit."`
	Hits      board.Layer      `key:"hits" default:"ground" doc:"What it can hit."`
	Support   int              `key:"support" range:"0,99" doc:"The attack that it adds as a supporter (C3)."`
	Abilities []combat.Ability `key:"abilities" doc:"What it always has."`
	Table     ref              `key:"table" doc:"The combat table that it shares. A table of its own name, in a later file, takes over."`
	Roles     []ref            `key:"roles" range:"0,12" doc:"Free tags that commanders go by."`
	Unbuilt   bool             `key:"player_only" doc:"No invader ever builds it."`
	Source    board.Source     `key:"source" fresh:"" doc:"Whose these figures are."`
}

type buildingFile struct {
	tomlfile.At
	Name   string                    `key:"name" range:"1,24" doc:"Its name; made from the key if left out."`
	Start  int                       `key:"start" range:"0,9" doc:"Its level at set-up; 0 is unbuilt."`
	Levels tomlfile.Named[levelFile] `key:"levels" need:"" whole:"" range:"1,9" doc:"Its levels, numbered from 1."`
	Roles  []ref                     `key:"roles" range:"0,12" doc:"Free tags that commanders go by."`
	Source board.Source              `key:"source" fresh:"" doc:"Whose this building is."`
}

type levelFile struct {
	tomlfile.At
	Units  []ref        `key:"units" need:"" range:"1,4" doc:"What it makes: one unit, or one for each card letter."`
	Cost   costFile     `key:"cost" doc:"What the player pays."`
	Source board.Source `key:"source" doc:"Whose this row is."`
}

type timing uint8

const (
	before timing = iota
	after
)

func (timing) Names() []string { return []string{"before", "after"} }

type morphFile struct {
	tomlfile.At
	Into   []ref        `key:"into" need:"" range:"1,4" doc:"The new unit, or one for each card letter."`
	When   timing       `key:"when" doc:"Before a production, in place of its extra units (B5); or after it, unless something fused (B7)."`
	Source board.Source `key:"source" doc:"Whose this row is."`
}

type fusionFile struct {
	tomlfile.At
	With   ref          `key:"with" need:"" doc:"The waiting unit that it fuses with."`
	Into   ref          `key:"into" need:"" doc:"What the waiting unit becomes."`
	Source board.Source `key:"source" doc:"Whose this row is."`
}

type leaderFile struct {
	tomlfile.At
	Name       string       `key:"name" range:"1,24" doc:"The leader's name; made from the key if left out."`
	Units      []ref        `key:"units" need:"" range:"1,15" doc:"The starting units."`
	Workers    int          `key:"workers" range:"0,99" default:"8" doc:"The starting workers (P1)."`
	Transports int          `key:"transports" range:"0,12" default:"1" doc:"The starting transports."`
	Source     board.Source `key:"source" doc:"Whose this row is."`
}

type planetFile struct {
	tomlfile.At
	Name   string                   `key:"name" range:"1,24" doc:"Its name; made from the key if left out."`
	Slots  int                      `key:"slots" range:"0,12" default:"2" doc:"Route slots. Each unused one is an invasion path (S2)."`
	Dealt  bool                     `key:"dealt" default:"true" doc:"Whether it can be dealt. Any planet can be named."`
	Areas  tomlfile.Named[areaFile] `key:"areas" need:"" whole:"" range:"1,12" doc:"Its areas, numbered from 1."`
	Source board.Source             `key:"source" fresh:"" doc:"Whose these figures are."`
}

type areaFile struct {
	tomlfile.At
	Yields ref          `key:"yields" doc:"The resource that it yields, if any."`
	Amount int          `key:"amount" range:"0,99" default:"1" doc:"How much."`
	Limit  int          `key:"limit" need:"" range:"1,10" doc:"How many units it holds."`
	Only   board.Layer  `key:"only" default:"both" doc:"Which units it admits; none is refused."`
	Source board.Source `key:"source" doc:"Whose this row is."`
}

type deckFile struct {
	tomlfile.At
	Letters   int                      `key:"letters" range:"1,4" default:"2" doc:"How many letters cards bear among them: 2 is A and B."`
	Orders    int                      `key:"orders" range:"1,4" default:"2" doc:"The most orders on one card (T2)."`
	Buildings int                      `key:"buildings" range:"0,8" doc:"How many building letters each card bears."`
	Cards     tomlfile.Named[cardFile] `key:"cards" need:"deck" whole:"" range:"1,512" doc:"The cards, by the id that draw card= takes."`
	Source    board.Source             `key:"source" fresh:"" doc:"Whose this file's cards are, where they do not say."`
}

type cardFile struct {
	tomlfile.At
	Orders    []ref          `key:"orders" range:"0,4" doc:"FACTION:ORDER, in the order resolved. An order is attack, build or research."`
	Letter    ref            `key:"letter" default:"A" doc:"Its letter."`
	Buildings []ref          `key:"buildings" range:"0,8" doc:"Its building letters."`
	Source    board.Source   `key:"source" doc:"Whose this card is."`
	Do        tomlfile.Loose `key:"do" doc:"Steps of its own, after its orders."`
}

type rowFile struct {
	tomlfile.At
	Attack    int              `key:"attack" range:"0,99" doc:"Attack. A combat row must give it."`
	Health    int              `key:"health" range:"0,99" doc:"Health. A combat row must give it."`
	VsGround  int              `key:"vs_ground" range:"0,99" doc:"Extra attack against a ground unit in front."`
	VsFlying  int              `key:"vs_flying" range:"0,99" doc:"Extra attack against a flier in front."`
	Abilities []combat.Ability `key:"abilities" doc:"What it adds to the skirmish."`
	For       []ref            `key:"for" range:"1,40" doc:"In a support table: the units or roles in front that it helps; all if left out."`
	Note      string           `key:"note" range:"1,40" doc:"What the row is called, such as its technology."`
	Source    board.Source     `key:"source" doc:"Whose this row is."`
}

type researchFile struct {
	tomlfile.At
	Raise  ref            `key:"raise" doc:"The building to raise; short for do = [\"raise BUILDING\"]."`
	If     tomlfile.Loose `key:"if" doc:"A condition; or a table with one test: available, round, or building with its level."`
	Else   tomlfile.Loose `key:"else" doc:"The steps when the condition fails. Beside raise, a building."`
	Source board.Source   `key:"source" doc:"Whose this row is."`
	language.StepKeys
}

type conditionFile struct {
	tomlfile.At
	Available ref `key:"available" doc:"This unit is unlocked."`
	Building  ref `key:"building" doc:"This building has reached the level."`
	Level     int `key:"level" range:"1,9" default:"1" doc:"The level that building asks for."`
	Round     int `key:"round" doc:"This round has come."`
}
