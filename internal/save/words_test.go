package save

import "testing"

func TestWordsAreReadWhereverTheStateStands(t *testing.T) {
	const words = `"typed":"say ,\"state\":","exact":"draw"`
	for _, body := range []string{
		`{` + words + `,"state":{}}`, `{"state":{},` + words + `}`, `{"card":false,"state":{},` + words + `}`,
	} {
		got, err := (&Line{body: []byte(body)}).ReadWords()
		if err != nil || got.Typed != `say ,"state":` || got.Exact != "draw" {
			t.Errorf("%s gives %+v, %v", body, got, err)
		}
	}
}
