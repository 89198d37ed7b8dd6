:- module(cluegrid_english_vocabulary,
          [ load_vocabulary/0,
            entry/2,
            is_given_name/1
          ]).
:- use_module(library(lists), [member/2]).

/** <module> The general vocabulary

A word is listed if it can stand between two items and leave them in one row. An unlisted word is accepted only on the
evidence of the puzzle's own text. The `contrary` words are listed so that not even that will do for them.
*/

:- dynamic entry/2, loaded/0.

%!  load_vocabulary is det.
%   It comes before any use of entry/2. As clauses in the saved state, the words would slow every start of Prolog.
load_vocabulary :-
    ( loaded -> true ; with_mutex(cluegrid_vocabulary, sig_atomic(load_words)) ).

load_words :-
    (   loaded
    ->  true
    ;   forall(( kind(Kind, Text), split_string(Text, " \n", " ", Parts), member(Part, Parts), Part \== "" ),
               ( atom_string(Word, Part), assertz(entry(Word, Kind)) )),
        assertz(loaded)
    ).

%!  entry(?Word, ?Kind) is nondet.
%   Kind is one of
%
%     - `verb`: of having, getting, making, doing or being somewhere
%     - `particular`: a verb that suits only some objects, as one drinks no dog
%     - `social`: a verb that would relate two people, were its object one
%     - `event`: a verb that says what happened, but not whose a thing is
%     - `person`, `man`, `woman`, `thing` or `modifier`
%     - `kin`: a person who is defined by another
%     - `contrary`: it denies, hedges or compares

% Having, getting and choosing
kind(verb, "own possess hold keep carry contain include involve feature comprise boast sport bear get take receive
            obtain acquire gain earn win buy purchase order request reserve book rent lease hire borrow charter choose
            pick select opt elect decide settle vote bring fetch pack use utilize employ operate need require belong
            adopt inherit collect gather claim secure snag grab nab snap bag land net catch capture find discover
            uncover unearth locate spot sight detect identify recover salvage retrieve rescue store stock house accept
            award grant give present donate contribute offer provide supply lend loan assign allot allocate issue deal
            hand deliver ship mail send post submit enter register enroll sign join apply subscribe ask call").
% Being, and being somewhere or at some time
kind(verb, "live reside dwell home stay lodge inhabit occupy sit seat stand lie rest sleep wait park place position put
            set situate base station moor dock anchor berth hang mount install display exhibit show appear come go
            arrive depart leave travel journey voyage fly sail cruise move relocate migrate return head tour trek
            commute hail originate vacation holiday camp start begin commence open launch debut premiere air broadcast
            screen release publish finish complete conclude end last run occur happen fall schedule slate plan date
            expire due retire graduate become remain turn wind reach rank rate grade list name title entitle label mark
            tag number dub nickname know term class classify recognize designate appoint nominate crown induct rename
            wake board check die sink crash erupt strike hatch bloom flower mature ripen age celebrate serve line bound
            worth").
% Measuring and paying
kind(verb, "cost pay spend charge price value appraise assess bill fine owe bid tip invest deposit withdraw budget raise
            gross total amount quote fund finance insure measure weigh span stretch extend cover score tally log clock
            time count average record yield produce generate output consume burn accommodate fit poll garner draw
            attract rack ring retail auction trade bet wager pledge sponsor").
% Making and working
kind(verb, "make create build construct erect design develop invent devise craft fashion form found establish
            manufacture assemble print write author pen compose edit illustrate translate narrate direct film shoot
            photograph paint sketch carve sculpt mold cast forge weld sew stitch knit crochet quilt weave embroider spin
            fold cut dye color stain glaze coat plate frame wrap decorate trim top fill stuff flavor season garnish
            infuse blend mix bottle distill ferment roast grind steep soak dry cure freeze heat light power fuel equip
            outfit furnish upholster pave tile repair fix mend restore renovate remodel replace service maintain clean
            wash polish sweep mow rake dust vacuum iron tune test inspect examine review audit process handle manage
            lead oversee supervise organize arrange host chair captain command pilot skipper helm conduct administer
            govern rule reign represent cater staff patrol guard protect defend prosecute investigate solve report
            interview work labor volunteer intern specialize major minor focus concentrate concern research explore
            survey map chart excavate dig mine drill extract harvest farm breed tend care treat diagnose prescribe groom
            feed tame herd code program engineer patent market advertise promote import export distribute transport haul
            tow load lift style shape size add commission prepare bake brew pour dress").
% Doing
kind(verb, "perform act star portray depict voice sing dance recite speak talk lecture preach tell say spell discuss
            describe explain demonstrate answer learn practice rehearse attend participate compete contest race qualify
            jump leap vault throw toss hurl pitch kick hit bat bowl putt roll swing punt climb scale summit hike walk
            jog sprint swim dive surf ski skate row paddle cycle bike pedal glide orbit cross circle navigate steer hunt
            fish hook reel trap track watch view observe witness listen hear browse shop dine lunch picnic try sample
            taste sip experience undergo undertake suffer contract exercise wield fire aim target fight battle slay
            defeat conquer steal rob smuggle hide bury stash unwrap download upload stream text type phone dial email
            tweet blog search seek look root cheer support endorse campaign believe worship pose model impersonate train
            teach tutor instruct study honor commemorate dedicate inspire derive connect link access stop whip team
            commit arrest convict sentence cite ticket").
% The verbs of particular trades and pastimes
kind(verb, "break expect consist peak unload smash shove munch resolve fade flash achieve accomplish attain amass
            accumulate procure bequeath entrust bestow endow pawn showcase unveil reveal announce introduce inaugurate
            initiate institute pioneer spearhead coordinate moderate officiate referee judge mediate negotiate draft
            seal notarize file archive catalog index document chronicle transcribe annotate proofread typeset bind
            engrave etch inscribe emboss stamp mint tattoo pierce braid curl shave bleach tint highlight varnish lacquer
            sand whittle chisel hammer solder rivet fabricate machine mill smelt refine synthesize formulate concoct
            whisk knead simmer boil poach steam stew smother saute toast broil barbecue marinate pickle preserve churn
            chill frost ice sprinkle drizzle spread slice chop dice grate peel juice squeeze press sweeten spice salt
            package fertilize water irrigate prune cultivate sow pollinate forage graze nest roost perch burrow
            hibernate spawn lay foal shear milk saddle harness stable foster shelter haunt lurk roam wander frequent
            populate colonize invade besiege fortify garrison deploy dispatch embark disembark alight descend ascend
            circumnavigate traverse paraglide parachute skydive snorkel raft kayak canoe sled snowboard hitchhike
            backpack tee dribble tackle block sack intercept rebound ace spike volley wrestle box fence spar duel bench
            clear blast detonate ignite emit radiate shine glow reflect absorb transmit beam rotate revolve pull push
            pump recharge boot upgrade patch debug compile encrypt decode decipher interpret subtitle animate
            choreograph stage audition headline busk strum drum orchestrate remix master memorize proctor quiz debate
            argue plead testify confess complain comment recommend suggest propose mention shortlist critique forecast
            predict calculate compute estimate gauge scan probe analyze sequence culture clone vaccinate inject amputate
            nurse heal massage counsel consult recruit enlist baptize christen bless ordain knight inter entomb embalm
            mummify fossilize petrify erode flood drain dam bridge flow rain snow blow swell burst collapse topple
            capsize wreck founder ground strand maroon beach impound confiscate seize apprehend detain jail imprison
            summon bail parole pardon acquit sue adorn embellish accent accessorize don tote lug wheel cart ferry
            chauffeur shuttle route forward address redeem cash bank fundraise underwrite reimburse refund discount tax
            levy sublet let landscape wire plumb roof paper plaster carpet demolish rebuild refurbish overhaul retrofit
            calibrate align balance inflate doodle trace stencil letter script ghostwrite coauthor cowrite costar guest
            cameo mimic juggle conjure enchant bewitch brandish").
kind(verb, "demand shower empty accelerate accrue activate adapt adjust advance affix aggregate analyse approve arm
            assert attach attribute authorize automate awaken band bathe benefit blink boost bounce brace brand breathe
            brush buff bundle buzz cage cap capitalize categorize certify chain champion chant chat chew chip circulate
            clamp clap click clinch clip clothe cluster coin comb communicate compost compress concede condense
            configure conserve consecrate convene convert convey cool copy crack crawl credit cremate crop crush
            customize dash declare deduct define delay delegate deck devote devour dictate digest dip dissolve distil
            drag drape drift drip dunk educate elevate embed emerge enact encase enclose enforce enrol entertain
            evaluate evolve execute exist expand explode expose express fasten feather filter finalize flag flip float
            flourish format fracture fuse gear gift gild glue grip grease harden hinge hoist hone honour hop howl huddle
            illuminate implant implement improve improvise incorporate increase incubate incur indicate infest ingest
            injure ink insert instal insulate irradiate kneel lace laminate layer level license lock loop loot lure
            march mash melt memorise merge mince modify monitor mould mulch nail nestle nibble notch nurture oil
            organise outline pad pan paste peg penalize personalize pile pin plot pluck plug plunge point pop practise
            preside prime proclaim profile programme project pronounce prop propagate propel purify quarry raid rally
            ratify recreate recycle redesign refill refresh refrigerate regulate rehome renew reopen reprint reproduce
            resurface retain revamp revise revive reward rig rinse rip rise rub save scent scoop scrape scratch scribble
            scrub seed shade sharpen shelve shred shut signal simulate slot smell snare soar sort source specialise
            specify spill splash spray sprain sprout squawk stack stem stir strap streak stress stud subsidize summarize
            sustain swallow tailor tap tape taper televise thaw thread thrive toll transfer transplant tuck unfold
            unlock update utilise utter verify vet wage warm wax whisper whistle widen wipe yell").
kind(particular, "eat cook fry grill drink smoke wear drive ride play read grow plant sell coach").
kind(social, "like love enjoy prefer adore favor fancy want admire partial fond keen interest visit see meet marry wed
              partner pair match accompany escort invite help assist guide mentor advise engage greet thank").

kind(man, "man boy gentleman guy lad male fellow chap").
kind(woman, "woman girl lady gal lass female").
kind(kin, "mother father mom mum dad parent son daughter child kid brother sister sibling twin husband wife spouse
           grandmother grandfather grandma grandpa grandson granddaughter grandchild aunt uncle niece nephew cousin
           relative friend pal buddy boyfriend girlfriend fiance fiancee roommate classmate teammate colleague coworker
           companion boss employer landlord assistant").
kind(person, "person individual adult youth youngster teen teenager toddler baby infant senior junior native resident
              citizen local inhabitant occupant tenant guest visitor tourist passenger traveler traveller commuter
              customer client patron shopper buyer seller vendor diner patient member participant attendee entrant
              contestant competitor candidate applicant nominee finalist winner champion recipient holder owner keeper
              user wearer lover fan fanatic enthusiast buff aficionado devotee hobbyist amateur expert specialist
              professional worker employee staffer trainee apprentice recruit rookie veteran student pupil scholar
              freshman sophomore undergraduate alumnus teacher professor instructor principal librarian scientist
              chemist physicist biologist geologist botanist astronomer mathematician historian archaeologist
              philosopher economist analyst architect technician mechanic electrician plumber carpenter mason tailor
              barber stylist butcher baker chef waiter waitress bartender barista cashier clerk secretary receptionist
              accountant banker broker agent merchant trader grocer florist jeweler executive president officer official
              politician senator governor mayor minister ambassador diplomat delegate judge lawyer attorney detective
              spy sheriff policeman policewoman firefighter soldier sailor admiral colonel sergeant lieutenant astronaut
              aviator doctor physician surgeon dentist nurse vet veterinarian pharmacist therapist psychologist
              paramedic artist musician pianist violinist guitarist cellist drummer vocalist actor actress comedian
              magician poet novelist journalist photographer athlete player runner cyclist golfer gymnast boxer wrestler
              jockey archer goalie referee umpire gardener rancher fisherman shepherd king queen prince princess emperor
              monarch duke duchess lord knight wizard witch pirate hero heroine superhero villain suspect culprit thief
              criminal victim defendant prisoner priest monk nun donor viewer voter subscriber follower spectator
              speaker salesman saleswoman salesperson businessman businesswoman entrepreneur consultant celebrity
              character personality leader chief author skipper captain pilot host coach guide tutor cook model engineer
              graduate volunteer intern star ranger").

% What a row may be, or be called
kind(thing, "thing item object piece article unit entry entity specimen sample example product good model make brand
             type kind sort variety style version edition design option choice selection pick order purchase sale deal
             lot batch set pair bunch bundle package parcel shipment delivery load cargo box crate carton bag sack
             basket bottle jar tin cup mug glass bowl dish plate tray pot vase slice scoop serving portion helping job
             task chore assignment project study mission duty shift role post work creation effort attempt venture case
             file account contract application request claim policy plan program programme scheme campaign event
             occasion party celebration ceremony festival fair gala meeting session appointment reservation booking
             visit stay trip tour journey voyage flight cruise ride outing excursion expedition vacation holiday getaway
             retreat break adventure class course lesson lecture seminar workshop talk speech presentation report paper
             essay thesis exam test quiz show performance act concert recital gig routine episode series game match race
             contest competition tournament round heat league team club group band crew squad troupe family couple
             household company firm business corporation agency organization outfit charity society gift present prize
             award medal trophy ribbon certificate ticket pass card coupon letter message note").
% Attributes
kind(thing, "name surname nickname title identity alias initial number code id serial label tag license badge color
             shade hue pattern shape size material fabric finish flavor scent theme topic subject genre category field
             area discipline specialty sign symbol logo emblem mascot motto origin source destination location site
             venue address home hometown birthplace nationality language accent culture religion era period epoch age
             birthday birth anniversary date deadline day night morning afternoon evening weekend week month year decade
             century season semester term time hour minute moment duration length height width depth diameter radius
             circumference distance range altitude elevation weight mass volume capacity speed pace velocity rate
             temperature pressure power strength energy force magnitude frequency density level degree grade rating rank
             ranking standing score point mark result total sum amount quantity count population attendance audience
             share percent percentage price cost fee fare toll fine rent tax tip bill charge payment wage salary income
             pay profit revenue budget allowance bonus discount loan debt deposit balance fund grant scholarship
             donation value money cash dollar cent pound euro warranty guarantee mileage record streak career profession
             occupation trade hobby pastime interest activity skill talent ability trait education diploma experience
             condition symptom illness injury treatment therapy dose medicine method technique process system format
             mode feature figure margin limit maximum max peak span life").
% Places
kind(thing, "place position spot space slot seat chair desk table bench row aisle lane line queue stall booth stand room
             suite cabin apartment flat condo floor story storey house cottage bungalow villa mansion manor residence
             dwelling property estate building tower hall office studio lab laboratory shop store market mall restaurant
             cafe diner bar pub bakery hotel motel inn resort lodge hostel school college university academy campus
             library museum gallery theater theatre cinema stadium arena gym pool court rink track park garden yard farm
             ranch orchard vineyard zoo aquarium hospital clinic church temple castle palace fort factory plant mill
             warehouse garage shed barn station terminal airport port harbor pier dock marina gate platform bridge
             tunnel dam road street avenue boulevard highway route trail path way block corner district neighborhood
             suburb village town city capital county state province region territory country nation kingdom continent
             land world planet moon sun earth star galaxy orbit island coast shore beach bay sea ocean lake pond river
             creek stream falls canyon valley hill mountain mount volcano cave forest wood woods jungle desert zone
             sector section department division branch wing ward facility headquarters base camp door window wall roof
             shelf drawer locker cabinet bin cage tank pen stable kennel nest plot bed foyer lobby").
% Living things, food and drink
kind(thing, "animal creature beast pet species breed mammal reptile insect bug bird fish dog puppy pup canine hound cat
             kitten feline horse pony cow bull pig sheep goat chicken duck rabbit mouse snake lizard turtle frog spider
             bee whale shark monkey ape bear lion wolf deer dragon monster alien robot tree bush shrub flower blossom
             bouquet arrangement seed bulb leaf herb crop grain fruit berry nut vegetable food meal breakfast brunch
             lunch dinner supper snack starter appetizer entree dessert treat recipe ingredient topping filling frosting
             icing sauce dressing syrup spice seasoning condiment oil butter cream cheese egg meat steak burger sandwich
             sub wrap roll bread loaf bun bagel muffin cake cupcake pie tart pastry cookie biscuit donut candy chocolate
             sweet jam jelly honey soup stew salad pasta noodle rice pizza crust chip cereal ice cone sundae drink
             beverage water juice soda milk shake smoothie tea coffee latte beer ale wine vintage cocktail cigar
             cigarette hair eye beard haircut hairstyle tattoo coat fur feather tail").
% Made things
kind(thing, "vehicle car auto automobile sedan truck van bus taxi cab bike bicycle motorcycle motorbike scooter tractor
             trailer train engine locomotive plane airplane aircraft jet helicopter balloon rocket spacecraft satellite
             probe drone ship boat vessel craft yacht ferry canoe kayak raft submarine sail flag banner wheel tire
             machine device gadget appliance tool equipment gear kit instrument computer laptop tablet phone smartphone
             camera lens television tv radio channel network screen monitor printer battery memory storage software app
             website page clock watch lamp light furniture sofa couch rug carpet curtain blanket quilt pillow towel
             mirror toy doll puzzle ball kite board bat racket helmet weapon sword gun knife bow arrow shield wand
             clothes clothing garment costume uniform suit dress gown shirt blouse jersey sweater jacket vest skirt
             pants trousers jeans shorts sock shoe boot hat cap scarf glove tie belt mask cape umbrella purse handbag
             wallet backpack suitcase luggage jewelry jewel gem gemstone stone rock mineral crystal metal gold silver
             ring necklace bracelet earring pendant brooch bead coin stamp key lock candle soap perfume paint ink pencil
             book novel chapter verse poem tale comic magazine newspaper journal manuscript script text word copy issue
             cover map picture photo image portrait painting drawing print poster artwork art sculpture statue figurine
             ornament antique artifact relic fossil treasure collection exhibit movie film video documentary play
             musical opera song tune music album disc recording dance sport stroke lap goal vote step mile foot inch
             meter gram ounce gallon liter calorie watt volt acre carat").
kind(modifier, "favorite preferred chosen own new old tall long wide high deep thick heavy big large small little young
                full whole entire complete overall final official original main primary principal current present modern
                ancient historic annual yearly monthly weekly daily hourly nightly personal private public special
                particular specific unique famous popular rare fine fresh hot cold warm cool soft sweet real true
                regular standard classic custom lucky secret live online digital electric solar musical natural national
                international foreign domestic wild royal net square cubic light dark bright pale plain wooden golden
                haired eyed themed sized flavored scented colored aged upcoming initial grand total average ideal
                optimal perfect proud happy successful responsible available valid active homemade handmade today
                tonight tomorrow yesterday per apiece altogether aloft afloat airborne underwater underground ashore
                offshore overseas abroad aground awake asleep outdoors indoors overnight downtown onstage").

% Rarer words, field by field: people, nature, matter, buildings and transport, and things made
kind(person, "taxpayer bride groom mountaineer scout fighter homeowner householder renter lodger boarder camper hiker
              climber skier skater surfer swimmer diver rower racer rider bowler batter pitcher striker defender
              sprinter grader schoolboy schoolgirl undergrad postdoc academic researcher lecturer dean educator linguist
              anthropologist paleontologist zoologist ecologist meteorologist oceanographer cartographer statistician
              programmer coder hacker gamer blogger streamer influencer columnist correspondent anchor broadcaster
              critic reviewer curator conservator auctioneer bidder appraiser financier tycoon millionaire billionaire
              magnate heir heiress benefactor philanthropist landowner realtor contractor foreman laborer miner logger
              lumberjack blacksmith locksmith goldsmith cobbler potter weaver artisan craftsman craftswoman woodworker
              handyman janitor custodian housekeeper maid butler nanny babysitter caregiver caterer sommelier brewer
              vintner confectioner restaurateur shopkeeper proprietor retailer wholesaler supplier manufacturer courier
              postman mailman trucker cabbie chauffeur motorist pedestrian jogger flier flyer steward stewardess
              attendant conductor mariner seaman buccaneer explorer adventurer pioneer settler colonist immigrant
              emigrant pilgrim nomad villager islander townsman cowboy cowgirl outlaw bandit gangster mobster burglar
              robber inmate convict fugitive felon offender perpetrator plaintiff juror magistrate prosecutor barrister
              solicitor inspector constable deputy marshal trooper cadet corporal commander warrior gladiator samurai
              ninja viking barbarian paladin cleric druid bard rogue mage sorcerer sorceress warlock elf dwarf goblin
              troll fairy ghost vampire zombie god goddess deity pharaoh sultan czar baron baroness countess earl noble
              aristocrat statesman congressman legislator councilor commissioner envoy bishop cardinal pope pastor rabbi
              imam chaplain saint clown acrobat mime ballerina soprano tenor soloist rapper dj composer maestro
              playwright screenwriter filmmaker cartoonist illustrator sculptor muralist masseuse masseur beautician
              hairdresser optician chiropractor pediatrician psychiatrist midwife medic dietitian lifeguard zookeeper
              beekeeper birder angler forester warden centenarian retiree pensioner newcomer novice beginner connoisseur
              foodie gourmet moviegoer partygoer reveler bachelor bachelorette suitor honoree awardee laureate medalist
              titleholder qualifier").
kind(thing, "aardvark albatross alligator alpaca amphibian anaconda ant antelope arachnid armadillo baboon badger
             barracuda bass beagle beaver beetle bison boar bovine buck buffalo bulldog bunny butterfly calf camel
             canary caribou carp caterpillar cattle cheetah chick chimp chimpanzee chipmunk clam cobra cockatoo cod colt
             condor coral cougar coyote crab crane cricket critter crocodile crow crustacean cub dinosaur doe dolphin
             donkey dove eagle eel elephant elk emu equine ewe falcon fawn ferret filly finch flamingo flock foal fowl
             fox gator gazelle gecko gelding gerbil giraffe goldfish goose gorilla greyhound gull hamster hare hatchling
             hawk hedgehog hen heron hippo hive hog hornet hummingbird husky hyena iguana invertebrate jaguar jellyfish
             kangaroo kitty koala lamb larva lemur leopard litter llama lobster lynx macaw manatee mare marsupial
             meerkat mollusk mongrel moose mosquito moth mule mutt newt octopus orangutan orca organism ostrich otter
             owl ox oyster panda panther parakeet parrot peacock pelican penguin pheasant pigeon piglet pooch poodle
             porcupine porpoise predator primate puffin python quail raccoon ram raptor rat rattlesnake raven reindeer
             retriever rhino robin rodent rooster salamander salmon scorpion serpent shrimp skunk sloth slug snail
             songbird spaniel sparrow squid squirrel stag stallion starfish steed steer stork swan swine tabby tarantula
             terrier thoroughbred tiger toad tortoise toucan trout tuna turkey vertebrate viper vulture walrus wasp
             weasel wildlife woodpecker worm yak zebra bacterium bacteria microbe virus strain fungus mushroom moss fern
             cactus succulent vine palm pine oak maple birch cedar elm fir spruce willow redwood sequoia evergreen
             sapling seedling sprout bloom petal stem trunk bark timber lumber log bonsai orchid rose tulip lily daisy
             perennial cultivar hybrid varietal gourd pumpkin squash melon tomato potato pepper chili onion carrot
             cabbage lettuce cucumber bean pea corn wheat barley oat rye hop grape apple pear peach plum cherry citrus
             lemon lime banana coconut olive almond peanut walnut hay straw compost fertilizer manure mulch soil").
kind(thing, "broth chowder bisque gumbo curry casserole quiche omelet omelette pancake waffle crepe toast porridge
             oatmeal granola yogurt custard pudding mousse sorbet gelato sherbet parfait brownie fudge toffee caramel
             truffle lollipop gum mint marshmallow pretzel popcorn cracker wafer scone croissant baguette dough batter
             doughnut cheesecake cobbler crumble strudel taco burrito enchilada tortilla quesadilla nacho salsa dip
             sushi dumpling ramen lasagna ravioli spaghetti risotto hamburger cheeseburger hotdog sausage bacon ham pork
             beef veal poultry seafood fillet filet cutlet rib patty meatball kebab platter buffet feast banquet cuisine
             menu special delicacy confection concoction mixture brew potion elixir tonic cider lager stout liquor
             liqueur whiskey whisky bourbon rum vodka gin brandy champagne martini espresso cappuccino mocha cocoa cola
             lemonade milkshake nectar vinegar mustard ketchup mayonnaise relish chutney marmalade gravy marinade sugar
             flour yeast protein vitamin supplement pill capsule drug medication vaccine serum remedy antidote poison
             toxin venom chemical compound element isotope molecule acid gas liquid fluid powder alloy ore nugget ingot
             steel copper brass bronze aluminum platinum titanium pewter nickel zinc marble granite slate limestone
             sandstone clay ceramic porcelain pottery concrete brick plastic rubber vinyl nylon leather suede denim
             cotton wool silk satin velvet linen lace yarn thread cloth textile canvas cardboard wax resin enamel
             diamond ruby emerald sapphire pearl opal quartz amber jade ivory bone skull skeleton tooth tusk horn antler
             claw shell hide pelt meteorite meteor asteroid comet nebula constellation exoplanet quasar pulsar supernova
             eclipse crater glacier iceberg geyser spring waterfall cascade rapids lagoon reef atoll isle islet
             peninsula gulf strait fjord inlet cove estuary delta marsh swamp bog wetland meadow prairie plain plateau
             mesa dune oasis cliff ridge summit slope gorge ravine trench cavern grotto quarry grove woodland rainforest
             wilderness habitat preserve reserve sanctuary refuge storm hurricane typhoon cyclone tornado blizzard
             earthquake quake tremor eruption avalanche wildfire blaze drought weather climate rainfall snowfall
             precipitation humidity wind breeze wave tide current").
kind(thing, "structure edifice skyscraper landmark monument memorial obelisk pyramid tomb crypt grave cemetery ruin
             fortress citadel stronghold keep dungeon abbey monastery cathedral chapel mosque synagogue shrine pagoda
             lighthouse windmill silo greenhouse gazebo pavilion fountain plaza square courtyard patio porch balcony
             terrace veranda attic basement cellar kitchen bedroom bathroom hallway corridor closet pantry parlor lounge
             den nursery classroom auditorium cafeteria dorm dormitory fraternity sorority chalet hut shack tent yurt
             igloo treehouse townhouse duplex penthouse loft farmhouse homestead rental listing acreage patch allotment
             pasture paddock corral coop aviary enclosure campsite campground playground racetrack speedway ballpark
             casino nightclub tavern saloon bistro eatery pizzeria deli brewery winery distillery dairy boutique salon
             spa pharmacy bookstore supermarket grocery outlet kiosk showroom dealership franchise chain establishment
             enterprise startup conglomerate institution institute foundation association guild union council committee
             panel bureau ministry embassy consulate courthouse prison precinct barracks outpost colony settlement
             hamlet borough township municipality metropolis community locality locale vicinity empire dynasty realm
             republic tribe clan civilization regiment battalion brigade platoon squadron fleet army navy ensemble
             orchestra choir quartet trio duo cast observatory planetarium refinery foundry reactor generator turbine
             pipeline well rig canal aqueduct reservoir viaduct overpass freeway motorway alley crossing junction
             intersection exit entrance runway hangar depot wharf quay slip railway railroad subway tram trolley
             streetcar wagon carriage buggy coupe convertible hatchback minivan suv pickup limousine limo jeep roadster
             racecar kart moped camper caravan ambulance bulldozer forklift snowmobile sleigh skateboard surfboard
             airliner airship blimp zeppelin biplane glider bomber fighter chopper spaceship starship rover lander
             module missile torpedo cannon sailboat schooner sloop catamaran dinghy rowboat speedboat trawler tugboat
             barge tanker freighter liner steamer galleon frigate warship battleship destroyer carrier shipwreck hull
             mast keel rudder propeller motor transmission chassis bumper coaster carousel attraction").
kind(thing, "beacon surface landfall traffic alcohol workforce victory win defeat ground control lantern chandelier
             torch flashlight fixture fireplace stove oven microwave toaster blender mixer kettle teapot fridge
             refrigerator freezer dishwasher washer dryer heater furnace conditioner mower drill saw wrench pliers
             screwdriver shovel axe ladder rope hose bucket barrel keg cask jug pitcher flask urn goblet chalice tumbler
             saucer pan skillet spoon fork utensil napkin tablecloth mat cushion mattress crib armchair recliner stool
             ottoman dresser wardrobe bookcase cupboard chest safe vault container envelope postcard telegram memo flyer
             brochure pamphlet leaflet catalogue newsletter periodical publication paperback hardcover textbook cookbook
             biography memoir anthology atlas dictionary encyclopedia diary notebook scroll tome saga epic myth legend
             fable mystery thriller romance drama comedy tragedy sitcom western cartoon animation flick blockbuster
             sequel clip footage commercial advertisement ad podcast interview column editorial headline review
             dissertation abstract proposal survey experiment trial discovery invention patent prototype theory formula
             equation problem question riddle clue password phrase slogan quote lyric anthem ballad hymn symphony sonata
             concerto melody single hit playlist soundtrack guitar piano violin cello flute trumpet drum harp banjo
             saxophone clarinet organ keyboard microphone amplifier headphones headset stereo console controller
             joystick processor server router modem desktop database browser domain username handle avatar profile
             telescope microscope binoculars compass sensor scanner detector gauge thermometer calculator typewriter
             projector timepiece wristwatch stopwatch timer alarm bell whistle gizmo widget contraption mechanism
             apparatus bot android droid miniature replica puppet teddy plush yoyo frisbee puck cue dart javelin discus
             hurdle paddle oar ski skate rod lure bait saddle plaque sash crown tiara scepter amulet talisman charm
             locket bangle anklet cufflink pin button buckle zipper sneaker sandal slipper loafer heel footwear apparel
             attire robe cloak kimono tuxedo blazer cardigan hoodie sweatshirt tee polo overalls apron pajamas swimsuit
             bikini leggings stocking mitten bonnet beret fedora bandana wig goggles sunglasses spectacles collar leash
             sleeve pocket stripe satchel briefcase tote pouch lipstick cologne fragrance shampoo lotion cosmetic
             manicure massage facial mural mosaic tapestry sketch watercolor landscape photograph snapshot selfie
             masterpiece carving bust engraving etching collage origami decoration wreath garland centerpiece souvenir
             memento keepsake heirloom collectible curio trinket bauble showpiece find haul loot booty bounty stash
             hoard cache merchandise commodity inventory supply component part accessory attachment blade dagger spear
             lance mace bolt bullet rifle pistol revolver armor spell curse rune quest crusade raid heist robbery
             burglary theft crime offense violation infraction citation penalty verdict lawsuit hearing investigation
             operation surgery procedure checkup diagnosis disease ailment infection disorder workout marathon triathlon
             relay regatta derby rally bout playoff championship final semifinal inning quarterfinal touchdown homer
             pitch putt birdie parade pageant carnival circus expo convention conference symposium reunion wedding
             funeral graduation prom reception fundraiser benefit premiere screening matinee rehearsal audition
             broadcast election ballot referendum departure arrival takeoff landing layover itinerary safari trek
             pilgrimage honeymoon sabbatical internship residency fellowship apprenticeship tenure stint enrollment
             membership subscription tuition mortgage premium pension dividend stock bond investment portfolio
             transaction invoice receipt voucher rebate refund earning winning proceeds expense jackpot lottery raffle
             wager stake currency denomination output yield harvest efficiency accuracy resolution bandwidth voltage
             wattage horsepower torque thrust payload footprint wingspan lifespan visibility salinity acidity intensity
             brightness purity clarity quality rarity difficulty priority status tier bracket classification lineage
             heritage ancestry ethnicity zodiac horoscope personality mood").
kind(thing, "accomplishment achievement acquisition admission adoption agriculture analysis athletics autopsy ballet
             baptism baseball basketball calculation census certification checkout choreography collaboration completion
             conquest construction consumption contribution cultivation demonstration deployment development endeavor
             engagement entertainment evaluation examination excavation exhibition exploration feat football golf
             gymnastics hockey homework inauguration inheritance injection inspection installation intake introduction
             invasion maintenance makeover maneuver measurement migration nomination observation photography prank
             preparation production recreation registration renovation restoration revival rodeo rugby simulation soccer
             sponsorship stroll stunt tango tennis usage vaccination volleyball workload livestock mustang paw airline
             altar complaint death reference antenna aperture arcade artillery assembly axle backdrop backyard bale
             ballroom barrier basin bathtub baton billboard boiler brake bunk bunker burner cane canopy cartridge
             ceiling cell cellphone chamber chimney circuit cockpit coffin coil compartment convent cord courtroom
             cradle cruiser decor diagram diesel doorway driveway elevator firearm flagship foil freight gateway gong
             graffiti hardware hedge hub jewellery knob laser laundry lever machinery magnet makeup marker maze metro
             odometer speedometer mound pavement pipe piston pixel podium pole portal radar rail ramp razor remake
             scenery scissors setup shutter sidewalk simulator slab slide softball staircase stair stick string
             telegraph telephone throne tobacco toilet transit transportation tub tube tyre vat vent webcam weir
             wheelchair wicket workplace ankle belly cheek chin ear elbow fist forehead gene jaw knee leg lid limb lip
             neck shin shoulder socket spine stomach thigh throat thumb toe tongue valve waist wrist adaptation advert
             agreement alphabet announcement audio autobiography autograph bargain booklet briefing bulletin cable
             caption commentary compilation consultation conversation curriculum deed demo description dialect directory
             discussion excerpt fiction finale fingerprint folder font gazette graph handbook handwriting icon
             illustration inscription invitation jazz keynote lineup literature manifesto milestone oath paragraph
             parody passport poetry portrayal preview primer promotion prose recommendation rendition rhyme rhythm
             roster satire screenplay scripture sermon shaft spectacle statement storyline submission testimony theorem
             transcript translation treaty tribute visa vocabulary withdrawal accident accommodation burial chorus
             collision conversion coronation demolition descent explosion freestyle improvement induction landslide
             noise outbreak procession pulse recovery thunder triumph tsunami blackberry diet herring strawberry tequila
             array bloc coalition combination combo congregation congress convoy core corps data delegation ecosystem
             faction fauna federation flora formation forum gang generation heap industry infantry jury kindergarten
             knot militia organisation packet parish parliament partnership preschool senate seminary trilogy troop
             turnout varsity battlefield coastline countryside crest frontier graveyard harbour hemisphere homeland
             latitude lawn neighbourhood rooftop savannah scene skyline subdivision terrain tract waterfront boulder
             brook bubble cavity foam glen globe loch mainland rainbow riverside seaside sheet sky turf web arc
             electricity fog fortune gale gravity mist radiation ray sunlight sunshine arbor bamboo basil broccoli bud
             chess cinnamon garlic heather holly iris ivy jasmine kernel laurel mango needle pineapple pod pollen poppy
             raspberry reed rosemary spinach sticker stump viola weed allocation asset cheque compensation coverage dime
             expenditure giveaway installment insurance ledger paycheck payroll plantation postage ransom royalty saving
             subsidy tariff treasury flame growth nutrition digit dosage quota chord cube cylinder disk dome funnel
             perimeter rim triangle wedge aluminium antibody ash asphalt atom caffeine calcium carbon chalk chrome coal
             cork enzyme fiber fibre gasoline gel gravel hydrogen lava lithium mercury mud neon nitrogen oxygen particle
             petrol plank polymer shale silicon sodium uranium wallpaper autumn bedtime calendar childhood commencement
             history interval lifetime nap tempo summer winter").
kind(modifier, "internally locally professionally commercially widely antique vintage rustic elegant fancy luxury deluxe
                premium budget cheap expensive valuable precious tiny huge giant mini miniature medium slim thin narrow
                broad flat steep fast slow quick rapid early late ready prompt loud quiet spicy mild sour bitter salty
                savory creamy crispy frozen baked organic vegan gourmet tropical arctic coastal rural urban suburban
                regional municipal federal global marine naval military civil medical dental legal academic scientific
                technical industrial agricultural commercial financial political cultural religious classical
                contemporary medieval prehistoric traditional experimental mechanical nuclear chemical electronic
                wireless portable automatic manual outdoor indoor aquatic floral striped spotted polka plaid woolen
                metallic magic magical mythical fictional exotic endangered extinct native feathered furry beloved
                prized trusty rated ranked winning starting finishing closing opening overdue unopened unpublished brand
                signature seasonal sci fi").
% What happened, or was done
kind(event, "kill remove drop confirm reduce destroy attack admit damage murder survive suspend wound disable repeat
             disappear respond ruin knock waste delete escape infect permit transform eliminate struggle abuse contact
             decrease leak punish slip trigger recall rush shift twist condemn kidnap correct stab interrupt strip hack
             cease spoil displace amend discharge resume assault shatter terminate drown postpone vanish contaminate
             expel evacuate deport discontinue abolish bomb abduct slaughter scrap submerge annex indict shorten erase
             overturn revoke snatch hospitalize assassinate banish exit pause eject exile stall breach flatten repeal
             evict reinstate adjourn jam reclaim dismantle perish vacate hijack incarcerate clog depose collide behead
             ambush oust abort interrogate slash bombard impeach disband rupture succumb emigrate immigrate faint derail
             reschedule deactivate restart sideline mutate obliterate evaporate mutiny decapitate crumble flop puncture
             rediscover liquidate disintegrate rebel reelect plunder quarantine lapse elapse reappear recapture sabotage
             overheat vandalize uproot foreclose decommission exterminate extradite raze repatriate reissue revolt
             disqualify misspell misplace mispronounce stumble trip fumble withstand endure tear split tumble overflow
             topple capitulate overthrow abdicate withdraw vaporize implode surface resurface materialize pop rot wilt
             wither decay hatch bite sting burgle burglarize ransack trespass shoplift embezzle counterfeit litter
             loiter jaywalk speed doze nap snore sneeze cough hiccup cry laugh scream shout bark growl roar hoot squeak
             chirp yawn tremble shake rattle vibrate hover linger loom queue progress proceed persist continue interview
             mar plague afflict affect cause spark halt slow quicken change alter limit restrict allow assume react
             reply notice warn alert notify inform remind question challenge confront approach pass encounter chase
             pursue divert reroute relegate demote promote reassign reunite divorce unite merge widow orphan conclude
             reconvene dry thicken soften brown ripen blossom shed molt shrink deflate dwindle lengthen enlarge deepen
             widen narrow weaken strengthen stabilize bath blush burp choke costume disinfect drug exhale flush giggle
             hypnotize manicure medicate neuter overdose reboot resuscitate sedate sire spay sweat wink abridge
             annihilate braise branch bubble caramelize corrode crystallize decompose dehydrate deteriorate devastate
             dilute diminish dislocate dose eradicate escalate extinguish hose hydrate incinerate intensify isolate
             morph overcook pasteurize pollute prolong pulverize ravage reactivate rearrange reinforce relapse replenish
             resettle reverse rust scorch serialize shrivel silence singe stun subside tighten torch unfurl blitz
             conscript defuse disarm foul mobilize rout shell strafe torpedo triumph vanquish binge deplete exploit fast
             feast gobble gulp wean airlift bandage bang barricade bash batter bruise buckle bulldoze bump bust butcher
             commandeer corral cram dent detach disconnect dislodge disperse dredge engulf fell gnaw gouge graft
             handcuff hitch inundate jab launder lick lob malfunction maul mate nip overload peck penetrate pinch ping
             poke postmark punch ram redeploy reinstall reload replant scavenge sever shovel shutter slam slap smear
             snip splice squash squat staple strangle swat swipe tie tether touch tug unbox uncork unleash unpack unplug
             unravel unseal weigh yank zip disassemble photocopy reassemble redecorate reenact repaint replay rework
             abscond amble backtrack balloon bend bob brake cascade clamber coast coil congregate crank creep crouch
             dart detour dismount dissipate dodge ebb elope flap flicker flock flutter gallop gush hobble hurry hurtle
             infiltrate jolt limp lunge meander ooze pace pivot plummet pounce pulse recede redirect retreat ricochet
             rock rocket sag scamper scatter scoot scramble scurry scuttle seep shuffle skid skim slither slump sneak
             spiral spout stagger step stomp stray strut surge sway swerve swoop teleport tilt trample trickle trot
             trudge tunnel twirl veer waddle wade waltz whirl wobble bribe cull default extort hoard jettison mothball
             offload pilfer pillage recoup recuperate refinance refit refuel regain repossess restock rewire splurge
             squander arraign blockade cheat defect dethrone disbar emancipate exhume gamble liberate poison regroup
             rejoin remarry secede shipwreck swindle veto blaze douse drench flare reignite accuse blame beep boom chime
             honk rumble spy storm threaten pledge trouble bother pester haunt infest overrun flee bleed spring sail
             bloom disguise conceal mask lose quit resign reject dismiss miss cancel abandon fail surrender discard
             dump").
kind(verb, "combine control determine attempt prove guarantee integrate enable enhance induce render structure picture
            fulfil fulfill aid reference mandate skin authorise centre tone headquarter immerse optimize warrant
            articulate confer validate collaborate amplify embody invoke supplement encode powder perfect venture
            experiment replicate revisit bolt cement pattern perpetrate pound resurrect culminate publicize recount
            synchronize excel copyright computerize domesticate muster contrive tan treasure lobby school decree
            complement reuse duplicate inhale tweak char function bead stylize tender syndicate ascribe flavour enshrine
            petition relay dispense magnify network pool stake modernize popularize rehabilitate republish soil channel
            pot authenticate encompass entail plow plough digitize dissect handcraft personify autograph blossom
            ventilate imprint sterilize sync court sear sandwich consign finalise smooth thatch butter parade stroll
            scour zoom swarm carbonate broker cobble prefabricate stow bait mop pepper collate catalogue reap scout
            baptise camouflage chaperone emcee moonlight freelance overdub caption upcycle crowdfund livestream vlog
            podcast geocache spelunk rappel bivouac summer winter overnight honeymoon sojourn den range regard center
            mean stick overhear fault canvass crew field bankroll cosponsor invoice mortgage stockpile subsidise
            transact pocket peddle provision dramatize emblazon enamel festoon ornament panel pencil serenade scrawl
            tabulate fax telegraph radio videotape message requisition preview glimpse peruse perfume apprentice
            adjudicate police party belt bracket cushion crate flake fringe gloss graft grace knot marble plait pleat
            rope shoulder string stripe tin veil beg cuddle hug").
kind(person, "abbot adjutant administrator advertiser adviser advisor advocate aide alderman angel announcer apostle
              archbishop assassin attacker auditor bassist batsman beggar bodyguard borrower bouncer bowman breeder
              brigadier cameraman cantor caretaker chairman chairwoman chairperson challenger champ cheerleader
              choreographer claimant clergyman collector commandant commando commentator commodore concierge conqueror
              consul consumer contender contributor coordinator coroner councillor councilman councilwoman counsellor
              counselor cricketer crook crusader cyborg dancer deacon dealer demon designer developer dictator director
              distributor diva driver editor ensign entertainer examiner farmer fielder finisher footballer fullback
              gambler genie gnome goalkeeper gunner guru handler headmaster healer helper herald hermit hitter hobbit
              hostage housewife hunter informant interpreter intruder inventor investigator investor jumper kicker
              learner lender linebacker lineman listener lookout maker manager mermaid messenger narrator naturalist
              navigator negotiator notary observer organiser organizer orphan outpatient painter pathologist patriarch
              peasant performer planner porter postmaster practitioner preacher presenter prodigy producer promoter
              prophet protagonist protester provider purchaser quarterback raider reader recruiter rector refugee
              registrar reporter ruler scorer sender sentinel servant shaman shareholder sheikh singer sniper songwriter
              spokesman spokesperson spokeswoman sportsman sprite squire superintendent superstar supervisor supporter
              surveyor survivor temp tester trainer translator treasurer trustee tsar valet vicar victor viscount
              werewolf widow widower winger writer alchemist bookseller bricklayer caddie centurion chieftain conjurer
              decorator dressmaker evacuee exhibitor falconer fencer glassblower gunslinger halfling herbalist horseman
              innkeeper jester kayaker legionary machinist minstrel musher necromancer oarsman panelist paratrooper
              percussionist prospector puppeteer quilter roofer saxophonist seamstress sharpshooter shipwright skydiver
              snowboarder speller storyteller stuntman swordsman taxidermist toymaker trapper trumpeter typist
              upholsterer vacationer ventriloquist watchmaker weightlifter welder whittler woodcarver wrangler newlywed
              honeymooner castaway stowaway caller homebuyer jobseeker gravedigger treater rep canvasser newscaster").
kind(kin, "ancestor descendant accomplice admirer comrade confidant sidekick stepfather stepmother stepson stepdaughter
           stepbrother stepsister godfather godmother godson goddaughter grandparent granny mommy daddy mama papa hubby
           sweetheart flatmate housemate schoolmate namesake lookalike protege acquaintance nemesis adversary").
kind(thing, "accelerator addition ammunition annex architecture arsenal baggage bath bomb broom capitol cleaner
             clubhouse connector converter cuff curb derrick diaper doorstep dynamite facade fiddle grenade haven hoop
             idol infrastructure innovation interchange interface internet mart mortar pike poker receiver recorder
             repository roadside rotor seam segment sewer shotgun stein trivia turret underwear veil windshield
             abduction action administration amendment approval assault attack automation bingo breakdown combat
             commerce contact correction countdown defense detention disappearance drainage emission encounter error
             escape espionage evacuation expansion exploit fault felony fraud healthcare homicide identification
             immigration interception irrigation karaoke karate leadership litigation management marketplace merger
             mistake modification movement murder navigation notification odyssey offence outreach paperwork passage
             possession prayer prep preservation protection recruitment relocation removal renewal repayment replacement
             responsibility revision revolt riot rite rotation scam shootout siege supervision surveillance takeover
             technology tourism transition trick warfare abode boundary checkpoint churchyard commune diocese direction
             duchy edge encampment enclave equator fairway farmland grassland hangout hideout hilltop horizon hotspot
             lair longitude nook overlook parkland piazza prefecture provenance quadrant seaport shire silhouette
             watermark absence acne affiliation alliance asthma atmosphere aura cancer challenge citizenship cough
             custody defect disaster employment environment extinction fever flavour handicap hazard health influenza
             insulation licence marriage moisture pain pest plague pneumonia pollution pregnancy recognition reputation
             retirement safety security situation survival vacancy wealth acrylic adobe ammonia anime balm bran cement
             cholesterol cobalt coolant filler firewood fleece garbage garnet graphite gunpowder hardwood helium hemp
             incense infusion latex magma parchment peat pesticide petroleum pigment polyester propane puddle residue
             rubble seawater sewage silicone solution sponge starch sulfur trash turquoise vapor backup erosion
             extraction feedback ignition reaction acceleration appearance background caliber capability clearance
             composition concentration deficit dedication dimension disguise endurance exposure expression jurisdiction
             lifestyle palette placement popularity precision qualification reliability scope texture trademark acorn
             aloe apricot aspen azalea beech beet blackjack blueberry cauliflower celery clove clover cranberry dill
             foliage grapefruit hickory juniper kiwi magnolia mahogany maize millet nutmeg parsley pecan peppermint
             poplar saffron samba sesame snowball soybean spore sunflower sycamore thyme twig watermelon zucchini armour
             aviation cavalry chunk consortium constituency crowd economy genome government labour legislature matrix
             mythology personnel police progression publisher repertoire subcommittee syndicate tech tribunal vegetation
             advice appeal appendix argument assassination benchmark carol circulation clause comeback communication
             confession constitution copyright correspondence declaration decree definition designation dialogue disco
             dispute documentation endorsement excuse explanation exposition header hint information input instruction
             joke journalism legislation motion notice ordinance permit petition plea premise protest protocol query
             quotation registry remark reminder reply resume salute scandal scenario specification timeline tone
             transcription warrant brisket buttermilk catfish caviar chilli eggplant gingerbread guacamole haddock
             luncheon mackerel malt margarita meatloaf mozzarella mutton partridge pepperoni pesto pita popsicle prawn
             puree raisin ration refreshment rhubarb salami shellfish sherry sweetener takeaway tofu trifle veggie
             venison yoghurt adjustment change conservation damage discharge emergency factor impact incident occurrence
             opener outcome rematch repetition revolution transformation variation blackout daylight expiration
             extension halftime leisure millennium overtime payday phase presidency probation cloud effect propulsion
             response spectrum trajectory byte duet handful outage algae beak blackbird bluebird bronco bumblebee
             buzzard charger cockroach cocoon collie corgi dragonfly feeder firefly flea grasshopper groundhog hoof
             horseback jackal kelp kingfisher locust magpie mallard mane marlin osprey parasite pathogen plankton
             plumage possum puma racehorse seagull stingray sturgeon talon waterfowl archipelago ascent bayou bedrock
             butte chasm fragment gully hammock hillside hole honeycomb incline lakeside landfill leak ledge pebble
             radiator rift seashore sediment shoal shoreline strip stub trough tundra universe vale waterway wormhole
             bribe cleanup debit deduction equity legacy ownership resource trust blood body brain finger kidney lung
             mitt mouth muscle mustache nose skin tissue matter gondola lioness tigress whaler hibernation figurehead
             chute birdhouse scarecrow sandcastle snowman gust epicenter errand siren buoy bunkhouse boathouse houseboat
             cannery laundromat watchtower drawbridge moat catapult chariot longship stagecoach streetlight mailbox
             doghouse playhouse trampoline pinata lasso boomerang unicycle hovercraft monorail funicular zipline
             toboggan kiln loom anvil easel mannequin marionette gargoyle totem sundial hourglass handout takeout mixup
             setback alteration domino butt being abductee turn berg leaderboard pack exterior interior fathom").
kind(modifier, "mostly entirely exclusively primarily chiefly solely fully completely wholly carefully quickly slowly
                safely legally illegally formally freshly personally privately publicly permanently temporarily promptly
                properly regularly routinely secretly swiftly unanimously voluntarily accidentally automatically
                correctly accurately briefly continuously initially instantly manually naturally quietly loudly remotely
                steadily suddenly ultimately annually badly guilty correct accurate overtime offline nonstop aboveground
                sick ill injured pregnant deaf blind notable renowned senior junior chief head lead major minor
                secondary elementary advanced basic intermediate beginner casual formal lone solo sole spare stray used
                secondhand haunted hidden sunken buried stolen unpaid unsold unsolved unknown mysterious jumbo oversized
                lightweight heavyweight lifetime curly straight oval rectangular triangular circular spherical hollow
                solid smooth rough shiny matte glossy fluffy crunchy chewy fried grilled roasted smoked iced sparkling
                diesel hybrid steam gas powered thermal volcanic lunar stellar orbital alien ghostly rich vertical
                horizontal bad faulty dormant").
kind(contrary, "hate dislike detest despise loathe abhor resent envy fear dread afraid scared frighten allergic allergy
                intolerant phobia aversion averse avoid shun skip miss lack refuse reject decline deny decry dismiss
                abandon quit resign forgo forget ignore neglect omit exclude ban forbid prohibit prevent oppose fail
                lose cancel discard dump ditch surrender swap exchange switch absent unable unlike unlikely wrong false
                fake incorrect former formerly previous previously ex future almost nearly approximately roughly barely
                hardly scarcely rarely seldom sometimes occasionally often usually probably possibly perhaps maybe
                apparently supposedly allegedly reportedly likely seem pretend wish hope dream intend guess suppose
                think doubt consider imagine rumor rival enemy opponent successor predecessor neighboring adjoin border
                flank face surround succeed exceed surpass outrank outbid outlive outnumber overtake predate postdate
                following preceding subsequent remaining respectively alternate equal differ difference combined
                together plus minus times extra additional minimum stranger free necessarily unhappy").

%!  is_given_name(+Word) is semidet.
%   A few of the commonest, which are enough to tell that a list is of people.
is_given_name(Word) :-
    memberchk(Word, [ ada, adam, alan, alex, alice, amy, ana, andy, ann, anna, anne, ben, beth, bill, bo, bob, carl,
                      carla, carol, chris, dan, daniel, dave, david, ed, ella, emily, emma, eric, eva, eve, frank, fred,
                      george, grace, hannah, harry, helen, henry, ian, jack, james, jane, jim, joe, john, julia, kate,
                      laura, leo, lisa, lucy, maria, mark, mary, mia, michael, mike, nina, olivia, oscar, paul, peter,
                      sam, sara, sarah, sue, susan, tim, tom, zoe
                    ]).
