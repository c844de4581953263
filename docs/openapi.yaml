openapi: 3.1.0
info:
  title: Fanorona
  version: 1.2.0
  description: >-
    The routes of `fanorona serve`. hosting.md, online-routes.md and moderation.md say how they
    behave. A later release may add routes, fields, rules and error codes, but removes none.
  license: { name: MIT, identifier: MIT }
servers:
  - url: http://127.0.0.1:8045

paths:
  /healthz:
    get:
      summary: Whether the database can be read and written
      responses:
        "200":
          description: It can.
          content:
            application/json:
              schema: { type: object, required: [status], properties: { status: { const: ok } } }
        default: &error { $ref: "#/components/responses/Error" }
  /metrics:
    get:
      summary: Counts for Prometheus, if the server was started with --metrics
      responses:
        "200": { description: Prometheus's text format., content: { text/plain: {} } }
        default: *error

  /api/hall:
    get:
      summary: List the Hall of Fame
      parameters:
        - { name: period, in: query, schema: { enum: [all, week, day], default: all } }
        - { name: daily, in: query, schema: { type: string, format: date } }
        - { name: season, in: query, schema: { type: integer, minimum: 1 } }
        - { name: limit, in: query, schema: { type: integer, default: 50 } }
        - { name: offset, in: query, schema: { type: integer, default: 0 } }
      responses:
        "200":
          description: The longest streaks first.
          content: { application/json: { schema: { $ref: "#/components/schemas/Hall" } } }
        default: *error
    post:
      summary: Save a run
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [record]
              properties:
                name: { type: string, description: A guest's. It is not needed with a key. }
                record: { type: string }
      responses:
        "200": &entry { $ref: "#/components/responses/Entry" }
        "201": *entry
        default: *error
  /api/hall/{id}:
    get:
      summary: Get an entry, with its record
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
        - { name: record, in: query, schema: { const: "no" } }
      responses: { "200": *entry, default: *error }
  /api/runs/rename:
    post:
      summary: Correct the name of one's own run
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seed, name]
              properties: { seed: { type: string }, name: { type: string } }
      responses:
        "200":
          description: The name as it is now listed.
          content:
            application/json:
              schema:
                type: object
                required: [name, held]
                properties: { name: { type: string }, held: { type: boolean } }
        default: *error
  /api/runs/withdraw:
    post:
      summary: Withdraw one's own run
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [seed], properties: { seed: { type: string } } }
      responses:
        "200":
          description: It is withdrawn.
          content: { application/json: { schema: { type: object, properties: {} } } }
        default: *error

  /api/players:
    post:
      summary: Make a lasting player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
                bot: { type: boolean, default: false }
                key: &ownKey
                  type: string
                  pattern: ^[0-9a-f]{32,64}$
                  description: A random key that the client has drawn, which makes resending safe.
                device: &deviceLabel
                  type: string
                  description: What the list of devices calls this one. It is read as a name is.
      responses:
        "201": &admitted
          description: The player, and this device's key.
          content:
            application/json:
              schema:
                type: object
                required: [id, name, key]
                properties:
                  id: { type: string }
                  name: { type: string }
                  key: { type: string }
                  class: { type: string, description: A pupil's. The name is then the real one. }
        default: *error
  /api/players/{id}/games:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: List one's own games, challenges and clubs
      security: [{ token: [] }]
      parameters:
        - {
            name: unfinished,
            in: query,
            description: With any value it leaves out the games that have ended.,
            schema: { type: string },
          }
      responses:
        "200":
          description: The latest come first.
          content: { application/json: { schema: { $ref: "#/components/schemas/OwnGames" } } }
        default: *error
  /api/site:
    get:
      summary: Whether this is a classroom, and where other computers reach it
      responses:
        "200":
          description: What holds at this moment.
          content: { application/json: { schema: { $ref: "#/components/schemas/Site" } } }
        default: *error
  /api/teacher:
    description: It exists only in a classroom. The token is the host's secret.
    post:
      summary: Join the classroom's teacher, who is made at the first time
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string, description: It is read only when the teacher is made. }
                key: *ownKey
                device: *deviceLabel
      responses:
        "201": *admitted
        default: *error
  /api/devices:
    post:
      summary: Join a player, by a short code, a recovery code or a pupil's card
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: { type: string }
                key: *ownKey
                device: *deviceLabel
      responses:
        "201": *admitted
        default: *error
  /api/players/{id}/actions:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Act as the player
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action:
                  enum: [delete, rename, new-code, new-recovery, shut-out, claim, block, unblock]
                name: { type: string, description: For rename. }
                device:
                  { type: integer, description: "For shut-out. Without it, the device that asks." }
                game: { type: string, description: "For claim, with a token." }
                club: { type: string, description: "For claim, with a token." }
                token: { type: string }
                seed: { type: string, description: For claim. }
                player: { type: string, description: For block and unblock. }
      responses:
        "200":
          description: What the action gives. That of shut-out is the list of devices.
          content:
            application/json:
              schema:
                type: object
                properties:
                  id: { type: string }
                  name: { type: string }
                  code: { type: string }
                  seconds: { type: integer, description: For which a short code works. }
                  devices: { type: array, items: { $ref: "#/components/schemas/Device" } }
                  hasRecovery: { type: boolean }
                  class: { type: string }
                  blocked: { type: boolean }
        default: *error
  /api/players/{id}/devices:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: The player's devices, oldest first
      security: [token: []]
      responses:
        "200":
          description: The list.
          content: { application/json: { schema: { $ref: "#/components/schemas/Devices" } } }
        default: *error
  /api/players/{id}/data:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: All that the server holds of the player, a page at a time
      security: [token: []]
      parameters:
        - { name: after, in: query, schema: { type: string }, description: The last page's next. }
      responses:
        "200":
          description: A page.
          content: { application/json: { schema: { $ref: "#/components/schemas/HeldPage" } } }
        default: *error
  /api/games:
    get:
      summary: List the open games, or some named ones
      parameters:
        - { name: ids, in: query, description: With commas between., schema: { type: string } }
      responses:
        "200":
          description: The games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Games" }
        default: *error
    post:
      summary: Make a game
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Newcomer"
                - $ref: "#/components/schemas/Terms"
              properties:
                side: { enum: [white, black, random], default: random }
                listed: { type: boolean, default: false }
                rated: { type: boolean, default: false, description: It needs a key. }
                opponent:
                  type: string
                  description: >-
                    The only player who may join. It needs a key, unless it is the proved master,
                    whose game begins at once.
                meet:
                  type: boolean
                  description: >-
                    Whether a listed game takes an equal challenge from the lobby, if one waits. The
                    default is true with a key, and false for a guest.
                bots: { type: boolean, description: Whether a bot may take a listed game. }
      responses:
        "201": &seat { $ref: "#/components/responses/Seat" }
        default: *error
  /api/games/{id}:
    parameters: &id [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: Get a game's state
      responses:
        "200": &game { $ref: "#/components/responses/Game" }
        default: *error
  /api/games/{id}/events:
    parameters: *id
    get:
      summary: Follow a game
      security: [{}, { token: [] }]
      responses:
        "200":
          description: The data of each event is the whole state.
          content: { text/event-stream: { schema: { $ref: "#/components/schemas/Game" } } }
        default: *error
  /api/games/{id}/join:
    parameters: *id
    post:
      summary: Take the empty seat
      requestBody: &newcomer
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Newcomer" } } }
      responses: { "200": *seat, default: *error }
  /api/games/{id}/seat:
    parameters: *id
    get:
      summary: Ask which side a token plays
      security: &token [{ token: [] }]
      responses:
        "200":
          description: The side.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeatedSide" }
        default: *error
  /api/games/{id}/turns:
    parameters: *id
    post:
      summary: Play a turn
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [number, turn]
              properties:
                number: { type: integer, description: How many turns came before. }
                turn: { type: string, examples: [e2-e3A] }
                takeBacks: { type: integer }
      responses: { "200": *game, default: *error }
  /api/games/{id}/actions:
    parameters: *id
    post:
      summary: Resign, claim, make an offer or answer one
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action: { $ref: "#/components/schemas/GameAction" }
                number:
                  type: integer
                  description: >-
                    How many turns had been played when it was sent. An offer of a draw or a
                    take-back, or an answer to one, is refused if that or takeBacks is out of date.
                takeBacks: { type: integer }
      responses: { "200": *game, default: *error }

  /api/players/{id}:
    parameters: *id
    get:
      summary: Get a player's ratings and recent games
      security: [{}, { token: [] }]
      responses:
        "200":
          description: What anyone may see. With a key, also how the two stand to each other.
          content: { application/json: { schema: { $ref: "#/components/schemas/PlayerPage" } } }
        default: *error
  /api/proved-master:
    get:
      summary: Whether the site's own bot plays now, and its score
      responses:
        "200":
          description: What holds at this moment.
          content: { application/json: { schema: { $ref: "#/components/schemas/ProvedMaster" } } }
        default: *error
  /api/rankings:
    get:
      summary: List the best of the settled, active people
      parameters:
        - { name: rules, in: query, schema: { enum: [traditional, dimy], default: traditional } }
        - {
            name: player,
            in: query,
            description: Whose place to give too.,
            schema: { type: string },
          }
      responses:
        "200":
          description: The first 100.
          content: { application/json: { schema: { $ref: "#/components/schemas/Ranking" } } }
        default: *error

  /api/seeks:
    get:
      summary: Ask how many others are here, and on what terms they wait
      security: [{}, { token: [] }]
      responses:
        "200":
          description: With a key, its own player is left out.
          content: { application/json: { schema: { $ref: "#/components/schemas/Seeks" } } }
        default: *error
    post:
      summary: Seek a game
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{ $ref: "#/components/schemas/Terms" }]
              properties:
                rated: { type: boolean, default: false }
                bots: { type: boolean, default: false, description: A bot will do too. }
      responses:
        "201": &seek { $ref: "#/components/responses/Seek" }
        default: *error
  /api/seeks/{id}:
    parameters: *id
    get:
      summary: Ask after one's seek, which keeps it alive
      security: *token
      responses: { "200": *seek, default: *error }
  /api/seeks/{id}/actions:
    parameters: *id
    post:
      summary: Cancel one's seek, or pause it until one next asks after it
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties: { action: { enum: [cancel, pause] } }
      responses: { "200": *seek, default: *error }

  /api/clubs:
    post:
      summary: Make a club
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Newcomer"
                - $ref: "#/components/schemas/Terms"
              properties:
                bots: { type: boolean, default: false, description: Whether a bot may join. }
      responses:
        "201":
          description: The organiser's token.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Key" }
        default: *error
  /api/clubs/{id}:
    parameters: *id
    get:
      summary: Get a club's state
      responses:
        "200": &club { $ref: "#/components/responses/Club" }
        default: *error
  /api/clubs/{id}/events:
    parameters: *id
    get:
      summary: Follow a club
      responses:
        "200":
          description: The data of each event is the whole state.
          content: { text/event-stream: { schema: { $ref: "#/components/schemas/Club" } } }
        default: *error
  /api/clubs/{id}/join:
    parameters: *id
    post:
      summary: Join a club
      requestBody: *newcomer
      responses:
        "200":
          description: The member's token, which also opens their games.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Membership" }
        default: *error
  /api/clubs/{id}/seat:
    parameters: *id
    get:
      summary: Ask whose a token is
      security: *token
      responses:
        "200":
          description: Its part in the club.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClubPart" }
        default: *error
  /api/clubs/{id}/actions:
    parameters: *id
    post:
      summary: Pair a round, enter a result, or change the members
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action: { enum: [pair, result, add, finish, leave, return] }
                wooden: { type: boolean }
                round: { type: integer }
                board: { type: integer }
                result: { $ref: "#/components/schemas/Result" }
                name: { type: string }
                pupil: { type: string, description: "For add, in a class's club." }
                member: { type: integer }
      responses: { "200": *club, default: *error }
  /api/clubs/{id}/record:
    parameters: *id
    get:
      summary: Download the games
      responses:
        "200": { description: One record., content: { text/plain: {} } }
        default: *error
  /api/clubs/{id}/standings:
    parameters: *id
    get:
      summary: Download the standings
      responses:
        "200": { description: A table., content: { text/csv: {} } }
        default: *error

  /api/classes:
    get:
      summary: List the classes that one teaches, or the one that one is in
      security: *token
      responses:
        "200":
          description: The oldest come first.
          content: { application/json: { schema: { $ref: "#/components/schemas/Classes" } } }
        default: *error
    post:
      summary: Make a class
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
                request: &request
                  type: string
                  pattern: ^[0-9a-f]{32,64}$
                  description: A random secret that the client has drawn, which makes resending safe.
      responses:
        "201": &class { $ref: "#/components/responses/Class" }
        default: *error
  /api/classes/{id}:
    parameters: *id
    get:
      summary: Get a class. A pupil who asks is marked as present
      security: *token
      responses: { "200": *class, default: *error }
  /api/classes/{id}/actions:
    parameters: *id
    post:
      summary: Act as the teacher
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              allOf: [{ $ref: "#/components/schemas/Terms" }]
              properties:
                action:
                  enum:
                    - add
                    - new-card
                    - rename
                    - rename-pupil
                    - remove-pupil
                    - set-work
                    - remove-work
                    - tournament
                    - delete
                request: *request
                names: { type: array, items: { type: string }, description: For add. }
                pupils:
                  {
                    type: array,
                    items: { type: string },
                    description: For new-card and tournament.,
                  }
                replaces:
                  type: array
                  items: { type: integer }
                  description: For new-card, which needs it with a request. Each pupil's present card.
                pupil: { type: string, description: For rename-pupil and remove-pupil. }
                name: { type: string, description: For rename and rename-pupil. }
                work:
                  description: The task for set-work, and the id for remove-work.
                  oneOf: [{ $ref: "#/components/schemas/Task" }, { type: string }]
                wooden: { type: boolean, description: For tournament. }
      responses: { "200": *class, default: *error }
  /api/classes/{id}/reports:
    parameters: *id
    post:
      summary: Hand in a pupil's report, as that pupil or as the teacher
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [report]
              properties:
                report: { $ref: "#/components/schemas/Report" }
                pupil: { type: string, description: The teacher must give it. }
      responses: { "200": *class, default: *error }

  /api/collections:
    post:
      summary: Publish a collection at a link that nothing lists
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [record]
              properties:
                record: { type: string }
                request:
                  type: string
                  description: Sent again by the same player, it updates the same collection.
      responses:
        "201":
          description: The collection, without its record.
          content: { application/json: { schema: { $ref: "#/components/schemas/Publication" } } }
        default: *error
  /api/collections/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: Get a published collection, from any site
      responses:
        "200":
          description: The collection.
          content:
            application/json: { schema: { $ref: "#/components/schemas/PublishedCollection" } }
        default: *error
  /api/collections/{id}/actions:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Update or withdraw one's own collection
      security: [token: []]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action: { enum: [update, withdraw] }
                record: { type: string, description: For update. }
      responses:
        "200":
          description: The collection without its record, or only the id of one that is withdrawn.
          content:
            application/json:
              schema:
                type: object
                required: [id]
                properties: &publication
                  id: { type: string }
                  title: { type: string, description: "The first game's Collection tag, or empty." }
                  author: { type: string }
                  updated: { type: integer, description: Milliseconds since 1970. }
        default: *error

  /api/players/{id}/sync:
    post:
      summary: Store a device's changed documents, and fetch the others' changes
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/Id" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SyncRequest" } } }
      responses:
        "200":
          description: What became of each document, and a page of changes.
          content: { application/json: { schema: { $ref: "#/components/schemas/SyncAnswer" } } }
        default: *error

  /api/host:
    description: It exists only if the host has set a secret, which is the token.
    parameters:
      - { name: find, in: query, description: Part of a name., schema: { type: string } }
    get:
      summary: Get the settings and the names
      security: *token
      responses:
        "200": &overview { $ref: "#/components/responses/Overview" }
        default: *error
    post:
      summary: Act as the host
      security: *token
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action:
                  enum:
                    [
                      rename,
                      hide,
                      show,
                      unrate,
                      rate,
                      refuse,
                      allow,
                      hold,
                      approve,
                      decline,
                      new-season,
                      delete,
                    ]
                subject: { type: string, examples: [entry/42] }
                name: { type: string }
      responses: { "200": *overview, default: *error }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }

  responses:
    Error:
      description: Nothing was stored. A 429 or a 503 carries Retry-After.
      content: { application/json: { schema: { $ref: "#/components/schemas/Error" } } }
    Entry:
      description: The entry. A save gives 201 if it is new.
      content: { application/json: { schema: { $ref: "#/components/schemas/Entry" } } }
    Seat:
      description: The seat, and the token that proves whose it is.
      content: { application/json: { schema: { $ref: "#/components/schemas/Seat" } } }
    Game:
      description: The game's state.
      content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } }
    Seek:
      description: The seek, with its game once it is paired.
      content: { application/json: { schema: { $ref: "#/components/schemas/Seek" } } }
    Club:
      description: The club's state.
      content: { application/json: { schema: { $ref: "#/components/schemas/Club" } } }
    Class:
      description: The class, as the teacher or a pupil may see it. After delete it is empty.
      content: { application/json: { schema: { $ref: "#/components/schemas/Class" } } }
    Overview:
      description: All that the host is shown.
      content: { application/json: { schema: { $ref: "#/components/schemas/Overview" } } }

  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [code, message]
          properties:
            message: { type: string }
            code:
              enum:
                - address_limit
                - busy
                - closed_date
                - conflict
                - full
                - hidden
                - illegal_turn
                - invalid_name
                - invalid_record
                - invalid_run
                - invalid_terms
                - malformed
                - method_not_allowed
                - must_wait
                - name_taken
                - no_token
                - not_allowed
                - not_found
                - not_invited
                - refused_word
                - still_open
                - stopping
                - store_unavailable
                - timeout
                - too_large
                - too_many_guesses
                - too_many_saves
                - too_many_seeks
                - too_many_wins
                - wrong_token
                - shut_out
                - wrong_code
    Site:
      type: object
      required: [teacher, addresses]
      properties:
        teacher: { type: [string, "null"], description: The id of a classroom's teacher. }
        addresses:
          description: >-
            The best comes first. They are told only to a client on the server's own computer, and
            only if the server listens beyond loopback.
          type: [array, "null"]
          items:
            type: object
            required: [address, kind]
            properties:
              address: { type: string }
              kind: { enum: [hotspot, wifi, cable, other, virtual] }
    Device:
      type: object
      required: [id, label, joined, own, madeRecovery]
      properties:
        id: { type: integer }
        label: { type: string }
        joined: { type: string, format: date-time }
        own: { type: boolean, description: It is the one that asks. }
        madeRecovery: { type: boolean, description: The present recovery code was made on it. }
    Devices:
      type: object
      required: [id, name, devices, hasRecovery]
      properties:
        id: { type: string }
        name: { type: string, description: "As it was given, even while it is withheld." }
        devices: { type: array, items: { $ref: "#/components/schemas/Device" } }
        hasRecovery: { type: boolean }
        class: { type: string, description: A pupil's. The name is then the real one. }
    HeldPage:
      type: object
      required: [id, held, next]
      properties:
        id: { type: string }
        held:
          type: object
          description: Lists by name. A list may go on in the next page.
          additionalProperties: { type: array, items: { type: object } }
        next: { type: [string, "null"] }
    Entry:
      type: object
      required: [id, rank, name, streak, date]
      properties:
        id: { type: integer }
        rank: { type: integer }
        name: { type: string }
        streak: { type: integer, minimum: 1 }
        date: { type: string, format: date-time }
        daily: { type: string, format: date }
        record: { type: string }
        held: { const: true, description: The name is a number until the host approves it. }
        hidden: { const: true, description: The host has hidden it. Only a save is told so. }
        player: { type: string, description: The id of its player. A guest has none. }
        bot: { const: true }
    Hall:
      type: object
      required: [entries, total]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/Entry" } }
        total: { type: integer }
        closes: { type: string, format: date-time, description: Of a daily list. }
        seasons: { type: integer, minimum: 2, description: Once there is more than one. }

    Side: { enum: [white, black] }
    SideOrNobody: { enum: [white, black, null] }
    Result: { enum: ["*", 1-0, 0-1, 1/2-1/2] }
    Rules: { enum: [traditional, house, dimy, telo, vela-white, vela-black] }
    Clock:
      type: [object, "null"]
      required: [seconds, increment]
      properties: &clock { seconds: { type: integer }, increment: { type: integer } }
    Terms:
      type: object
      properties:
        rules: { $ref: "#/components/schemas/Rules", default: traditional }
        clock: { type: [object, "null"], required: [seconds], properties: *clock }
    Newcomer:
      type: object
      properties:
        name: { type: string, description: "A guest must give one, and so must a new club." }
        token: { type: string, description: One's own of 32 to 64 random hex digits. }
    Seat:
      type: object
      required: [id, token, side]
      properties:
        id: { type: string }
        token: { type: [string, "null"], description: Null for a seat that keys open. }
        side: { $ref: "#/components/schemas/Side" }
    SeatedSide:
      type: object
      required: [id, side]
      properties: { id: { type: string }, side: { $ref: "#/components/schemas/Side" } }
    Games:
      type: object
      required: [games]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/GameSummary" } }
    OwnGames:
      type: object
      required: [id, games, challenges, clubs]
      properties:
        id: { type: string }
        games:
          type: array
          items:
            type: object
            allOf: [{ $ref: "#/components/schemas/GameSummary" }]
            required: [side]
            properties: { side: { $ref: "#/components/schemas/Side" } }
        challenges: { type: array, items: { $ref: "#/components/schemas/GameSummary" } }
        clubs:
          type: array
          items:
            type: object
            required: [id, name, member]
            properties: { id: { type: string }, name: { type: string }, member: { type: integer } }
    GameAction:
      enum:
        - resign
        - abort
        - claim
        - offer-draw
        - accept-draw
        - decline-draw
        - ask-take-back
        - accept-take-back
        - decline-take-back
        - rematch
        - vela
        - decline-rematch
        - decline
    GameSummary:
      type: object
      required:
        - id
        - revision
        - rules
        - clock
        - white
        - black
        - stage
        - played
        - position
        - toMove
        - result
        - reason
        - next
        - club
        - connected
        - rated
        - players
        - invited
      properties:
        id: { type: string }
        revision: { type: integer }
        rules: { $ref: "#/components/schemas/Rules" }
        clock: { $ref: "#/components/schemas/Clock" }
        white: { type: [string, "null"] }
        black: { type: [string, "null"] }
        stage: { enum: [waiting, playing, ended] }
        played: { type: integer }
        position: { type: string }
        toMove: { $ref: "#/components/schemas/Side" }
        result: { $ref: "#/components/schemas/Result" }
        reason:
          enum:
            - allTaken
            - blocked
            - stepLimit
            - quiet
            - repetition
            - starved
            - inLine
            - resigned
            - agreed
            - time
            - aborted
            - expired
            - left
            - forfeit
            - declined
            - null
        next: { type: [string, "null"] }
        club: { type: [string, "null"] }
        class: { type: string, description: The class in whose tournament it is played. }
        connected:
          type: object
          required: [white, black]
          properties: { white: { type: boolean }, black: { type: boolean } }
        rated: { type: boolean }
        players:
          type: object
          required: [white, black]
          properties:
            white: { $ref: "#/components/schemas/PlayerCardOrGuest" }
            black: { $ref: "#/components/schemas/PlayerCardOrGuest" }
        invited: { $ref: "#/components/schemas/PlayerCardOrGuest" }
    Game:
      type: object
      allOf: [{ $ref: "#/components/schemas/GameSummary" }]
      required:
        - turns
        - takeBacks
        - clocks
        - running
        - delay
        - claimIn
        - firstTurnIn
        - offers
        - cancelled
        - actions
        - score
        - ratingChanges
        - ended
      properties:
        ended: { type: [string, "null"], format: date-time }
        ratingChanges: { $ref: "#/components/schemas/RatingChanges" }
        turns: { type: array, items: { type: string } }
        takeBacks: { type: integer }
        clocks:
          type: [object, "null"]
          description: In milliseconds, like delay, claimIn and firstTurnIn.
          required: [white, black]
          properties: { white: { type: integer }, black: { type: integer } }
        running: { type: boolean }
        delay: { type: integer }
        claimIn: { type: [integer, "null"] }
        firstTurnIn: { type: [integer, "null"] }
        offers:
          type: object
          required: [draw, takeBack, rematch, vela]
          properties:
            draw: &offerer { $ref: "#/components/schemas/SideOrNobody" }
            takeBack: *offerer
            rematch: *offerer
            vela: *offerer
        cancelled:
          type: object
          description: The side whose offer the last turn cancelled.
          required: [draw, takeBack]
          properties: { draw: *offerer, takeBack: *offerer }
        actions:
          type: object
          required: [white, black]
          properties:
            white: &actions { type: array, items: { $ref: "#/components/schemas/GameAction" } }
            black: *actions
        score:
          type: object
          required: [white, black]
          properties: { white: { type: number }, black: { type: number } }

    Here:
      type: object
      description: Other people, each counted once. Bots are not counted.
      required: [seeking, playing]
      properties: { seeking: { type: integer }, playing: { type: integer } }
    Seek:
      type: object
      required: [id, game, side, here]
      properties:
        id: { type: string }
        game: { type: [string, "null"] }
        side: { $ref: "#/components/schemas/SideOrNobody" }
        here: { $ref: "#/components/schemas/Here" }
    Seeks:
      type: object
      required: [here, waiting]
      properties:
        here: { $ref: "#/components/schemas/Here" }
        waiting:
          type: array
          description: The 50 terms on which most people wait.
          items:
            type: object
            required: [rules, clock, rated, people, bots]
            properties:
              rules: { $ref: "#/components/schemas/Rules" }
              clock: { $ref: "#/components/schemas/Clock" }
              rated: { type: boolean }
              people: { type: integer }
              bots: { type: integer }
    Key:
      type: object
      required: [id, token]
      properties: { id: { type: string }, token: { type: string } }
    Membership:
      type: object
      required: [id, token, member]
      properties:
        id: { type: string }
        token: { type: [string, "null"], description: Null for a member whose keys open it. }
        member: { type: integer }
    ClubPart:
      type: object
      required: [id, organises, member]
      properties:
        id: { type: string }
        organises: { type: boolean }
        member: { type: [integer, "null"] }
    Club:
      type: object
      required:
        - id
        - revision
        - name
        - rules
        - clock
        - finished
        - system
        - plannedRounds
        - members
        - rounds
        - standings
        - games
      properties:
        id: { type: string }
        revision: { type: integer }
        name: { type: string }
        rules: { $ref: "#/components/schemas/Rules" }
        clock: { $ref: "#/components/schemas/Clock" }
        finished: { type: boolean }
        class: { type: string, description: The class whose tournament it is. }
        system: { enum: [allPlayAll, swiss] }
        plannedRounds: { type: integer }
        members:
          type: array
          items:
            type: object
            required: [name, present, hasDevice, player]
            properties:
              name: { type: string }
              present: { type: boolean }
              hasDevice: { type: boolean }
              player: { $ref: "#/components/schemas/PlayerCardOrGuest" }
        rounds:
          type: array
          items: { type: array, items: { $ref: "#/components/schemas/Pairing" } }
        standings: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        games: { type: array, items: { $ref: "#/components/schemas/GameSummary" } }
    Pairing:
      type: object
      required: [white, black, result, entered, game]
      properties:
        white: { type: integer }
        black: { type: [integer, "null"], description: A rest has none. }
        result: { $ref: "#/components/schemas/Result" }
        entered: { type: boolean }
        game: { type: [string, "null"], description: A wooden board or a hidden game has none. }
        forfeit: { const: true, description: A side did not play. The organiser may correct it. }
        hidden: { const: true, description: The host has hidden its game. }
    Standing:
      type: object
      required: [member, rank, points, tieBreak, won, drawn, lost, byes]
      properties:
        member: { type: integer }
        rank: { type: integer }
        points: { type: number }
        tieBreak: { type: number }
        won: { type: integer }
        drawn: { type: integer }
        lost: { type: integer }
        byes: { type: integer }

    Classes:
      type: object
      required: [classes, mayTeach]
      properties:
        classes:
          type: array
          items:
            type: object
            required: [id, name, role]
            properties:
              id: { type: string }
              name: { type: string }
              role: { enum: [teacher, pupil] }
        mayTeach: { type: boolean }
    Class:
      type: object
      required: [id, name, role, work, tournament]
      properties:
        id: { type: string }
        name: { type: string }
        role: { enum: [teacher, pupil] }
        work: { type: array, items: { $ref: "#/components/schemas/Work" } }
        tournament: { type: [string, "null"], description: "The latest club, finished or not." }
        pupils:
          type: array
          description: For the teacher, in the order in which they were added.
          items: { $ref: "#/components/schemas/Pupil" }
        you: { $ref: "#/components/schemas/Pupil", description: For a pupil. }
        cards:
          type: array
          description: Only add and new-card give them.
          items: { $ref: "#/components/schemas/Card" }
    Pupil:
      type: object
      required: [id, name, namesake, card, present, seen, report]
      properties:
        id: { type: string, description: That of the pupil's player. }
        name: { type: string }
        namesake: { type: integer, description: "1, or higher for a later pupil of the same name." }
        card: &issued
          type: integer
          description: When the card was issued, in milliseconds. It rises with each new card.
        present: { type: boolean }
        seen:
          type: [integer, "null"]
          description: When they last signed in or reported, in milliseconds since 1970.
        report: { $ref: "#/components/schemas/Report" }
    Card:
      type: object
      required: [id, name, code, card]
      properties:
        { id: { type: string }, name: { type: string }, code: { type: string }, card: *issued }
    Task:
      oneOf:
        - type: object
          required: [kind, steps]
          properties: { kind: { const: path }, steps: { type: array, items: { type: string } } }
        - type: object
          required: [kind, theme, count]
          properties:
            { kind: { const: puzzles }, theme: { type: string }, count: { type: integer } }
        - type: object
          required: [kind, level]
          properties: { kind: { const: animal }, level: { type: integer, minimum: 1, maximum: 8 } }
        - type: object
          required: [kind, collection, title]
          properties:
            { kind: { const: collection }, collection: { type: string }, title: { type: string } }
    Work:
      allOf:
        - type: object
          required: [id, set]
          properties: { id: { type: string }, set: { type: integer } }
        - $ref: "#/components/schemas/Task"
    Report:
      type: object
      required: [work, mistakes]
      properties:
        work:
          type: object
          description: By the id of the work.
          additionalProperties:
            type: object
            required: [done, of]
            properties: { done: { type: integer }, of: { type: integer } }
        mistakes: { type: object, additionalProperties: { type: integer } }

    Publication:
      type: object
      required: [id, title, author, updated]
      properties: *publication
    PublishedCollection:
      type: object
      required: [id, title, author, updated, record]
      properties:
        id: { type: string }
        title: { type: string }
        author: { type: string }
        updated: { type: integer }
        record: { type: string }
    SyncRequest:
      type: object
      required: [documents]
      properties:
        cursor: { type: [string, "null"], description: That of the last answer. }
        documents:
          type: array
          maxItems: 100
          items:
            type: object
            required: [name, text]
            properties:
              name: { type: string, minLength: 1 }
              base: { type: integer, minimum: 0, description: The revision that it replaces. }
              text: { type: string }
    SyncAnswer:
      type: object
      required: [id, cursor, reset, more, stored, documents, refused, used, quota]
      properties:
        id: { type: string }
        cursor: { type: [string, "null"], description: Null after a reset. }
        reset: { type: boolean, description: Nothing was stored. Forget every revision. }
        more: { type: boolean }
        stored:
          type: array
          items:
            type: object
            required: [name, revision]
            properties: { name: { type: string }, revision: { type: integer } }
        documents:
          type: array
          items:
            type: object
            required: [name, revision, text]
            properties:
              name: { type: string }
              revision: { type: integer }
              text: { type: string }
        refused:
          type: array
          items:
            type: object
            required: [name, code]
            properties: { name: { type: string }, code: { enum: [quota, site_full, too_large] } }
        used: { type: integer, description: In bytes. }
        quota: { type: integer }
    PlayerCard:
      type: object
      required: &cardFields [id, name, bot, rating, provisional]
      properties: &card
        id: { type: string }
        name: { type: string }
        bot: { type: boolean }
        rating:
          { type: [integer, "null"], description: Null if the rules or the player are not rated. }
        provisional: { type: boolean }
    PlayerCardOrGuest:
      type: [object, "null"]
      description: Null for a guest or a deleted player.
      required: *cardFields
      properties: *card
    RatingChange:
      type: [object, "null"]
      description: Null if the rating did not move, as a person's does not against a bot.
      required: [before, after, provisional]
      properties:
        before: { type: integer }
        after: { type: integer }
        provisional: { type: boolean }
    RatingChanges:
      type: [object, "null"]
      description: Null until the game has been rated.
      required: [white, black]
      properties:
        white: { $ref: "#/components/schemas/RatingChange" }
        black: { $ref: "#/components/schemas/RatingChange" }
    Rating:
      type: object
      required: [rating, deviation, games, provisional]
      properties:
        rating: { type: integer }
        deviation: { type: integer }
        games: { type: integer }
        provisional: { type: boolean }
    RatingGraph:
      type: array
      description: The rating after each game, or after 100 evenly spaced ones.
      items:
        type: object
        required: [games, rating, provisional, date]
        properties:
          games: { type: integer }
          rating: { type: integer }
          provisional: { type: boolean }
          date: { type: string, format: date-time }
    RecentGame:
      type: object
      required: [game, rules, side, result, reason, date, rated, opponentName, opponent, change]
      properties:
        game: { type: [string, "null"], description: Null once the game itself has been deleted. }
        rules: { $ref: "#/components/schemas/Rules" }
        side: { $ref: "#/components/schemas/Side" }
        result: { $ref: "#/components/schemas/Result" }
        reason: { type: string }
        date: { type: string, format: date-time }
        rated: { type: boolean }
        opponentName: { type: [string, "null"] }
        opponent: { $ref: "#/components/schemas/PlayerCardOrGuest" }
        change: { $ref: "#/components/schemas/RatingChange" }
    ProvedMaster:
      type: object
      required: [offer]
      properties:
        offer:
          type: [object, "null"]
          description: >-
            Null unless its proof has passed the check, and the host has not hidden it. The score is
            the bot's own, of all its games here under these rules.
          required: [id, name, rules, won, drawn, lost]
          properties:
            id: { type: string }
            name: { type: string }
            rules: { $ref: "#/components/schemas/Rules" }
            won: { type: integer }
            drawn: { type: integer }
            lost: { type: integer }
    PlayerPage:
      type: object
      required: [id, name, bot, unrated, ratings, graphs, recent, you]
      properties:
        id: { type: string }
        name: { type: string }
        bot: { type: boolean }
        unrated: { type: boolean, description: The host has stopped rating this player's games. }
        ratings:
          type: object
          required: [traditional, dimy]
          properties:
            traditional: { $ref: "#/components/schemas/Rating" }
            dimy: { $ref: "#/components/schemas/Rating" }
        graphs:
          type: object
          required: [traditional, dimy]
          properties:
            traditional: { $ref: "#/components/schemas/RatingGraph" }
            dimy: { $ref: "#/components/schemas/RatingGraph" }
        recent: { type: array, items: { $ref: "#/components/schemas/RecentGame" } }
        you:
          type: [object, "null"]
          description: The score of the key's player against this one, and whether they block them.
          required: [won, drawn, lost, blocked]
          properties:
            won: { type: integer }
            drawn: { type: integer }
            lost: { type: integer }
            blocked: { type: boolean }
    RankedPlayer:
      type: object
      required: &rankedFields [rank, id, name, rating, games]
      properties: &ranked
        rank: { type: integer }
        id: { type: string }
        name: { type: string }
        rating: { type: integer }
        games: { type: integer }
    Ranking:
      type: object
      required: [rules, total, players, player]
      properties:
        rules: { $ref: "#/components/schemas/Rules" }
        total: { type: integer }
        players: { type: array, items: { $ref: "#/components/schemas/RankedPlayer" } }
        player: { type: [object, "null"], required: *rankedFields, properties: *ranked }
    Overview:
      type: object
      required:
        [
          season,
          holds,
          words,
          waiting,
          declined,
          refused,
          takenAway,
          players,
          entries,
          games,
          clubs,
          classes,
          collections,
        ]
      properties:
        season: { type: integer }
        holds: { type: boolean }
        words: { type: array, items: { type: string } }
        waiting: &unapproved
          type: array
          items:
            type: object
            required: [number, name]
            properties: { number: { type: integer }, name: { type: string } }
        declined: *unapproved
        refused: *unapproved
        takenAway: *unapproved
        entries: &inUse
          type: array
          items:
            type: object
            required: [subject, name, hidden]
            properties:
              subject: { type: string }
              name: { type: string }
              hidden: { type: boolean }
              hiddenWith: { type: string, description: The hidden game or club that it is in. }
              unrated: { type: boolean, description: Only a lasting player has it. }
              author:
                { type: string, description: "Only a collection has it, whose name is its title." }
        players: *inUse
        games: *inUse
        clubs: *inUse
        classes:
          type: array
          items:
            type: object
            required: [subject, name, teacher, pupils]
            properties:
              subject: { type: string }
              name: { type: string }
              teacher: { type: string }
              pupils: { type: integer }
        collections: *inUse
