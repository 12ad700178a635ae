// A line lists words that can stand for each other. "_" joins the two words of a phrase.
// Regular endings are left out, and irregular forms are in IRREGULAR.

/** The two sides of a "|" cannot both be true of one thing. */
export const OPPOSITES = `
rise increase grow growth gain climb jump soar surge spike rally rocket skyrocket leap swell raise hike boost lift double triple expand expansion widen up go_up higher | fall decrease shrink decline drop plunge collapse plummet tumble slump slide slip sink dip dive crash cut slash lower reduce reduction halve contract contraction narrow dwindle down go_down
improve improvement better recover recovery strengthen rebound | worsen worse deteriorate deterioration weaken
accelerate speed_up quicken faster quicker | slow slow_down decelerate slower
approve approval accept pass adopt ratify authorize authorise grant okay clear sign uphold agree_to | reject rejection refuse veto block decline dismiss overturn quash turn_down vote_down strike_down throw_out
support back endorse favor favour champion advocate for | oppose opposition resist object against
praise applaud hail commend welcome laud compliment | criticize criticise criticism condemn denounce slam blast attack deplore
allow permit legalize legalise let legal lawful permissible | ban prohibit forbid outlaw bar illegal unlawful
agree agreement concur consent | disagree disagreement dispute
confirm verify prove | refute disprove dispute
win victory triumph prevail clinch | lose loss defeat
succeed success successful pass | fail failure flunk
die death dead kill perish fatality toll slay | survive survivor alive
injure injury hurt wound harm | unhurt unharmed uninjured unscathed
convict conviction guilty | acquit acquittal innocent exonerate clear
arrest detain apprehend capture nab catch custody seize | release free freed liberate escape
hire recruit employ take_on appoint | fire dismiss sack lay_off layoff oust
resign resignation quit step_down leave depart | stay remain stay_on
join enter | leave exit quit withdraw withdrawal pull_out
open reopen | close shut closure shut_down shutter
start begin commence launch kick_off open initiate | end finish conclude stop cease halt terminate
continue resume restart proceed go_ahead | stop halt suspend pause discontinue cancel scrap abandon call_off axe
keep retain preserve maintain | remove scrap abolish eliminate delete discard repeal drop
add include | remove exclude omit
enable activate turn_on switch_on | disable deactivate turn_off switch_off
buy purchase acquire acquisition take_over takeover | sell sale divest
profit surplus profitable | loss deficit unprofitable
exceed beat top surpass outperform meet | miss trail underperform
attend | skip miss boycott
arrive arrival | depart departure leave
find locate discover recover spot detect | missing lose vanish disappear
build construct construction erect | demolish demolition raze tear_down
destroy wreck ruin devastate flatten level | spare intact undamaged
tighten toughen stricter | loosen relax ease
impose introduce | lift waive revoke rescind
extend lengthen prolong longer | shorten shorter
upgrade promote promotion | downgrade demote
help aid assist benefit | hinder harm hurt hamper
cause trigger spark provoke prompt lead_to result_in | prevent avert avoid
attack | defend
trust | distrust mistrust
remember recall | forget
obey comply follow respect | violate breach defy break ignore
love like enjoy adore | hate dislike detest loathe
good great excellent superb fantastic wonderful amazing awesome outstanding terrific brilliant perfect nice lovely fine best well | bad poor terrible awful horrible dreadful lousy worst mediocre
happy pleased glad satisfied delighted thrilled content | unhappy disappointed dissatisfied upset displeased sad angry furious
work function functional working operational | break broken fail faulty defective malfunction die stop burn_out give_out quit
easy simple straightforward effortless breeze | hard difficult tough complicated complex tricky confusing
fast quick rapid swift speedy prompt | slow sluggish
cheap inexpensive affordable | expensive costly pricey overpriced
safe harmless secure | dangerous unsafe hazardous harmful risky toxic
strong sturdy robust solid durable powerful | weak flimsy fragile feeble
big large huge massive enormous giant vast major | small little tiny minor slight
biggest largest | smallest
bigger larger greater | smaller
high tall | low
highest peak maximum | lowest minimum
long lengthy | short brief
wide broad | narrow
heavy | light lightweight
thick | thin
deep | shallow
hot warm | cold cool chilly freezing
warmer hotter | colder cooler
hottest warmest | coldest coolest
wet damp | dry
loud noisy | quiet silent
bright | dim dark
clean spotless | dirty filthy
soft | hard firm stiff
smooth | rough bumpy
sharp crisp clear | blurry dull blunt fuzzy muffled
tight snug | loose baggy
full crowded packed | empty deserted vacant
fresh | stale rotten
tasty delicious flavorful yummy | bland tasteless disgusting
friendly polite courteous kind | rude unfriendly hostile impolite
comfortable comfy cozy | uncomfortable
beautiful pretty gorgeous attractive | ugly
useful helpful handy | useless unhelpful worthless
interesting exciting | boring dull tedious
rich wealthy | poor
early ahead | late behind
new modern | old outdated
young | old elderly
true correct accurate right | false wrong incorrect inaccurate
real genuine authentic | fake counterfeit forged bogus
positive | negative
optimistic hopeful upbeat | pessimistic gloomy
public | private secret confidential
mandatory compulsory obligatory require | optional voluntary
permanent | temporary
common frequent often widespread | rare uncommon
present | absent absence
healthy | sick ill illness unwell
benign | malignant
mild | severe serious grave
peaceful calm | violent
stable steady | unstable volatile
deliberate intentional | accidental unintentional
online | offline
majority | minority
more | less fewer
above | below
sufficient enough adequate ample | insufficient inadequate scarce shortage
same identical | different
awake | asleep
sober | drunk intoxicated
appear emerge | disappear vanish
encourage | discourage deter
reassure calm soothe | worry alarm frighten
surrender capitulate yield give_up | resist defy
hold withstand survive stand | fail collapse give_way burst
join take_part participate | boycott shun snub
make earn | lose
boom thrive flourish prosper | slump struggle collapse falter
enforce | exempt waive
reward | punish penalize
reveal disclose publish expose | conceal hide suppress withhold cover_up
protect preserve save | endanger threaten destroy
unite | divide split
marry | divorce
connect attach | detach
lock | unlock
fill | empty drain
freeze | melt thaw
ignite | extinguish put_out
ascend | descend
advance | retreat
arm | disarm
tighten | slacken
maximize | minimize
overestimate overstate exaggerate | underestimate understate downplay
qualify | disqualify
cooperate | obstruct
welcome | resent
certain sure | doubtful unsure
ally friend | enemy foe
winner | loser
strength | weakness
advantage benefit | disadvantage drawback
wealth prosperity | poverty
peace | war
safety | danger
truth | lie falsehood
honest | corrupt crooked
generous | stingy
clever smart intelligent | stupid foolish
brave | cowardly
relaxed calm | tense nervous anxious
natural | artificial synthetic
raw | cooked
sweet | sour bitter
fat overweight | thin slim
gradual | sudden abrupt
full complete total | partial
automatic | manual
ordinary normal usual | extraordinary exceptional abnormal
valuable | worthless
near close | far distant remote
free | paid
lenient soft | harsh strict
effective | useless
`;

/** The sides of a "|" are different things of one kind. */
export const ALTERNATIVES = `
monday | tuesday | wednesday | thursday | friday | saturday | sunday
january jan | february feb | march | april | june | july | august aug | september sept | october oct | november nov | december dec
first 1st | second 2nd | third 3rd | fourth 4th | fifth 5th | sixth 6th | seventh 7th | eighth 8th | ninth 9th | tenth 10th | last final
yesterday | today | tomorrow
morning | afternoon | evening night tonight overnight
spring | summer | autumn | winter
second sec | minute min | hour hourly hr | day daily | week weekly | month monthly | quarter quarterly | year annual yearly | decade | century
north northern | south southern | east eastern | west western
left | right
top upper | bottom
front | rear
inside indoor indoors | outside outdoor outdoors
before ahead_of prior_to | after following
last previous | next
he him his | she her | i me my | you your | we our | they them their
from | to into toward towards
all every each | some several | most | few
always | sometimes | usually
red | blue | green | yellow | black | white | brown | grey gray | orange | pink | purple
man men guy male gentleman | woman women lady female | boy | girl
father dad | mother mom mum | son | daughter | brother | sister | husband | wife
dog puppy | cat kitten | horse | cow cattle | sheep | bird
import | export
former ex | current incumbent sitting | future
supply | demand
asset | liability
question | answer
parent | child
amateur | professional
civilian | military
national | international | regional local
coastal | inland
forward | backward
upstairs | downstairs
push | pull
sit | stand | lie
borrow | lend
liberal | conservative
democrat democratic | republican
single | multiple
liquid | solid | gas
buyer | seller
employer | employee
landlord | tenant
lender | borrower
plaintiff | defendant
sender | recipient receiver
primary | secondary
upstream | downstream
urban | rural
senior | junior
domestic | foreign overseas abroad
read | write
upload | download
input | output
gold | silver | bronze
kilometer kilometre km | mile | meter metre | foot feet ft | centimeter centimetre cm | millimeter millimetre mm | inch
kilogram kilo kg | gram | milligram mg | pound lb | ton tonne
kilobyte kb | megabyte mb | gigabyte gb | terabyte tb
`;

export const SYNONYMS = `
people person resident victim individual citizen inhabitant villager local
worker employee staff personnel workforce job position
child kid youngster
baby infant newborn
student pupil
teacher educator
doctor physician medic
lawyer attorney counsel
police officer cop policeman
soldier troop serviceman force military army
rebel insurgent militant fighter guerrilla
protester demonstrator
protest demonstration rally march
gunman shooter attacker assailant
thief burglar robber
prisoner inmate detainee
customer client shopper buyer consumer
user subscriber member
passenger traveler traveller commuter rider
tourist visitor holidaymaker
driver motorist
scientist researcher
official authority
lawmaker legislator mp parliament legislature
council councillor councilor
chief head boss leader ceo
spokesman spokeswoman spokesperson
company firm business corporation corp inc group
maker manufacturer producer
carmaker automaker
airline carrier
bank lender
government administration cabinet
court judge tribunal
committee panel commission board
agency regulator watchdog
team side squad club
country nation
city town municipality
area region zone district
home house residence dwelling
apartment flat
building structure
shop store outlet branch
factory plant mill facility
hospital clinic
prison jail imprison
university college
road street highway motorway
railway railroad rail
car vehicle automobile auto
truck lorry
bus coach
plane aircraft airplane jet airliner
ship vessel boat ferry
bike bicycle
spacecraft probe
harbor harbour port
sea ocean
coast shore beach
forest wood woodland
phone smartphone handset telephone
computer pc laptop
app application software program programme
screen display
tv television
film movie
photo photograph picture image
song track
book novel
sofa couch
fire blaze wildfire flame
explosion blast explode blow_up
earthquake quake tremor
storm hurricane cyclone typhoon
flood flooding inundate floodwater submerge swamp
rain rainfall downpour
landslide mudslide
crash collision collide accident wreck smash
collapse cave_in topple
outage blackout downtime
power electricity
attack assault raid strike offensive
war conflict fighting
clash fight battle
ceasefire truce
strike walkout walk_out stoppage
election vote poll ballot
law legislation bill act measure
rule regulation
plan proposal scheme project program programme
deal agreement accord pact contract treaty
talk negotiation discussion negotiate discuss
meeting summit meet gathering
investigate investigation probe inquiry examine look_into
study research
survey poll
test trial exam
result finding outcome
report account
news
admit acknowledge concede confess
lawsuit suit sue
charge indict indictment accuse
fine penalty penalize
share stock
revenue sale turnover
profit earnings income
price cost fee fare charge
pay wage salary
money cash fund funding
tax levy duty tariff
debt borrowing
unemployment jobless joblessness
forecast predict prediction outlook projection guidance estimate
target goal aim objective
limit cap ceiling maximum
number count total figure tally
part portion section
problem issue trouble fault flaw defect bug glitch error
risk danger threat hazard
worry concern fear
reason cause
effect impact affect
drug medicine medication
vaccine jab shot vaccination
disease illness sickness
surgery operation
food meal dish
trash garbage rubbish waste
sound audio
delivery deliver shipping shipment ship
game match
championship title
prize award
trip journey voyage
holiday vacation
speech address remark
announce announcement unveil reveal disclose declare introduce present
release publish issue launch roll_out
show indicate demonstrate suggest find reveal
ask request seek
urge call_for call_on demand press
promise pledge vow commit
warn warning caution alert
apologize apologise apology sorry
believe think
choose select pick elect
name appoint nominate
get receive obtain secure
give provide offer supply donate
make produce manufacture create develop
found establish set_up
use utilize utilise employ
need require
change alter modify revise amend
fix repair mend patch resolve solve
replace substitute swap
assemble assembly put_together set_up setup install installation
move relocate transfer shift
send dispatch deploy
return come_back go_back
reach hit touch
hit strike slam batter
hold stage host conduct carry_out perform
happen occur take_place break_out erupt
delay postpone defer put_off push_back
complete finish
evacuate evacuation flee displace
rescue save
kidnap abduct abduction
steal theft rob
murder kill assassinate
shoot gun_down
merge merger combine
spend invest investment
try attempt
search hunt look_for
visit tour
marry wed wedding marriage
cut chop slice dice
jump leap hop
run jog sprint
throw toss hurl
talk speak
watch view look_at
cry weep
main chief primary principal key
important significant crucial vital
whole entire
famous renowned prominent
near nearby
death_penalty death_sentence capital_punishment
death_rate fatality_rate mortality
us usa united_states america american
uk united_kingdom britain british
un united_nations
eu european_union
pm prime_minister premier
spain spanish
france french
greece greek
netherlands dutch
switzerland swiss
poland polish
ireland irish
germany german
turkey turkish
norway norwegian
denmark danish
thailand thai
afghanistan afghan
portugal portuguese
`;

/** Each base form, and then the forms that no regular ending makes of it. */
export const IRREGULAR = `
rise rose risen, fall fell fallen, grow grew grown, shrink shrank shrunk, sink sank sunk, slide slid,
leap leapt, win won, lose lost, find found, build built, buy bought, sell sold, catch caught,
begin began begun, leave left, keep kept, break broke broken, forbid forbade forbidden, uphold upheld,
withdraw withdrew withdrawn, strike struck, throw threw thrown, take took taken, give gave given,
go went gone, come came, get got, make made, hold held, meet met, lead led, lay laid, pay paid,
send sent, spend spent, steal stole stolen, shoot shot, fight fought, flee fled, seek sought,
think thought, choose chose chosen, show shown, speak spoke spoken, run ran, blow blew blown,
tear tore torn, forget forgot forgotten, slay slain, beat beaten, burn burnt, bite bit bitten,
fly flew flown, drive drove driven, ride rode ridden, write wrote written, eat ate eaten, sit sat,
stand stood, see saw seen, bring brought, teach taught, sing sang sung, swim swam, wear wore worn,
draw drew drawn, feel felt, know knew known, become became, freeze froze frozen, hide hid hidden,
child children, life lives, thief thieves, gunman gunmen, policeman policemen, wife wives
`;
