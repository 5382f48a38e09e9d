package web

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"invader/internal/dialogue"
)

const opening = "new player=zerg seed=7 planets=chau-sara:2,braken:1,pridewater:2 home=braken.1"

var routes = []string{
	"GET ", "GET main.js", "GET frames", "POST answer", "POST tick", "POST drag", "POST hint", "POST read",
}

func (c *client) place() *url.URL {
	place, _ := url.Parse(c.address)
	return place
}

// refusesAll sends a card's answer to every route, changed in some way.
func (c *client) refusesAll(how string, change func(r *http.Request)) {
	c.Helper()
	for _, route := range routes {
		method, path, _ := strings.Cut(route, " ")
		r := c.request(method, c.address+path, encode(answer{Token: c.shown.Token, Do: act, Verb: dialogue.Enter}))
		change(r)
		if status, body := c.do(r); status != http.StatusForbidden || strings.Contains(body, c.sitting.key) {
			c.Errorf("%s, %s gave %d: %s", how, route, status, body)
		}
	}
	c.expect("cards 0")
}

func TestEveryRequestNeedsTheKey(t *testing.T) {
	c := serve(t, Reach{}, opening)
	key := c.sitting.key
	for _, wrong := range []string{"", "/" + key[1:], "/" + key + "A", "/" + strings.ToLower(key), "/x/" + key} {
		c.refusesAll("with the key "+wrong, func(r *http.Request) {
			r.URL.Path = strings.Replace(r.URL.Path, "/"+key, wrong, 1)
		})
	}
	if other := serve(t, Reach{}).sitting.key; other == key || len(key) < 26 {
		t.Errorf("two servers have the keys %s and %s", key, other)
	}
	if status, _ := c.do(c.request("GET", strings.TrimSuffix(c.address, "/"), nil)); status != http.StatusOK {
		t.Errorf("the address without its last slash gave %d", status)
	}
}

func TestAForeignHostIsRefused(t *testing.T) {
	c := serve(t, Reach{}, opening)
	port := c.place().Port()
	for _, host := range []string{"foreign.example:" + port, "localhost.example:" + port, "127.0.0.1", "127.0.0.1:1"} {
		c.refusesAll("for "+host, func(r *http.Request) {
			r.Host = host
			r.Header.Set("Origin", "http://"+host)
		})
	}
	r := c.request("GET", c.address, nil)
	r.Host = "localhost:" + port
	if status, _ := c.do(r); status != http.StatusOK {
		t.Errorf("localhost gave %d", status)
	}
}

func TestAForeignOriginIsRefused(t *testing.T) {
	c := serve(t, Reach{}, opening)
	for _, origin := range []string{"http://foreign.example", "null", "http://127.0.0.1", "https://" + c.place().Host} {
		c.refusesAll("from "+origin, func(r *http.Request) { r.Header.Set("Origin", origin) })
	}
}

func TestOnlyLANListensBeyondLoopback(t *testing.T) {
	for _, lan := range []bool{false, true} {
		listener, hosts, err := listen(Reach{LAN: lan})
		if errors.Is(err, errNoNetwork) {
			t.Skip(err)
		}
		if err != nil {
			t.Fatal(err)
		}
		listener.Close()
		if listener.Addr().(*net.TCPAddr).IP.IsLoopback() == lan || strings.HasPrefix(hosts[0], "127.") == lan {
			t.Errorf("with LAN %v, it listens on %s and gives out %v", lan, listener.Addr(), hosts)
		}
	}
}

func TestThePageCannotNameAFile(t *testing.T) {
	c, dir := serve(t, Reach{}, opening), t.TempDir()
	pack := filepath.Join(dir, "pack")
	overlay, preset := filepath.Join(dir, "more.toml"), filepath.Join(dir, "mine.toml")
	err := errors.Join(os.CopyFS(pack, os.DirFS("../../packs/wildfire")),
		os.WriteFile(overlay, []byte("[game]\ntarget = 3\n"), 0o600),
		os.WriteFile(preset, []byte(`name = "Mine"`), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for _, text := range []string{
		"new pack=" + pack, "new pack=pack", "NEW  Pack = pack/pack.toml", "! new pack=pack", "slip new pack=pack",
		"new player=zerg with=" + overlay, "new player=zerg with=easy,more.toml", "new player=zerg with=missing.toml",
		"new player=zerg commander=" + preset, "new player=zerg commander=terran:mine.toml",
		"new player=zerg commander=c:rusher",
	} {
		if out := c.command(text); !strings.Contains(out.Refusal, "that set-up lists") {
			t.Errorf("%s gave %q", text, out.Refusal)
		}
	}
	c.expect("base braken.1 player")
	for _, text := range []string{"new pack=Wildfire with=easy", "new player=zerg commander=terran:rusher"} {
		if out := c.command(text); out.Refusal != "" {
			t.Errorf("%s gave %q", text, out.Refusal)
		}
	}
	for _, path := range []string{"more.toml", "../web.go", "..%2fweb.go", "%2e%2e/web.go"} {
		if status, _ := c.do(c.request("GET", c.address+path, nil)); status == http.StatusOK {
			t.Errorf("%s was served", path)
		}
	}
}

func TestRequestsHaveLimits(t *testing.T) {
	c := serve(t, Reach{}, opening)
	long := c.request("POST", c.address+"hint", encode(draft{strings.Repeat("a", maxBody)}))
	if status, _ := c.do(long); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a long body gave %d", status)
	}
	padded := c.request("GET", c.address, nil)
	padded.Header.Set("Padding", strings.Repeat("a", 2*maxHeader))
	if status, _ := c.do(padded); status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("long headers gave %d", status)
	}
	if status, _ := c.do(c.request("POST", c.address+"answer", []byte("{"))); status != http.StatusBadRequest {
		t.Errorf("half a request gave %d", status)
	}
	for i := range maxPages + 1 {
		if status, _ := c.follow(); (status == http.StatusOK) != (i < maxPages) {
			t.Errorf("page %d got %d", i+1, status)
		}
	}
}

func TestAConnectionPastTheLimitWaitsItsTurn(t *testing.T) {
	c := serve(t, Reach{})
	var open []net.Conn
	for range maxConnections + 1 {
		conn, err := net.Dial("tcp", c.place().Host)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		open = append(open, conn)
	}
	last := open[maxConnections]
	fmt.Fprintf(last, "GET %s HTTP/1.1\r\nHost: %s\r\n\r\n", c.place().Path, c.place().Host)
	replyWithin := func(wait time.Duration) string {
		_ = last.SetReadDeadline(time.Now().Add(wait))
		line, _ := bufio.NewReader(last).ReadString('\n')
		return line
	}
	if line := replyWithin(50 * time.Millisecond); line != "" {
		t.Fatalf("it was served: %s", line)
	}
	open[0].Close()
	if line := replyWithin(patience); !strings.Contains(line, "200") {
		t.Fatalf("its turn came, and it got %q", line)
	}
}

func TestARequestThatStallsIsDropped(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits")
	}
	conn, err := net.Dial("tcp", serve(t, Reach{}).place().Host)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetReadDeadline(time.Now().Add(3 * patience))
	if _, err := conn.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatal("the connection was kept")
	}
}
