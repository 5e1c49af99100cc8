#include "core/document/workbench.h"

#include "core/base/limits.h"
#include "core/model/preset/figure_defaults.h"
#include "core/model/show/names.h"
#include "core/presets/grid.h"
#include "core/presets/preset_edits.h"
#include "core/presets/recoloring.h"
#include "core/presets/shape_edits.h"

#include "core/schedule/outward.h"
#include "core/site/camera_edits.h"
#include "core/site/site_edits.h"
#include <algorithm>

namespace kamuro {

Workbench::Workbench(Document& document, PresetRef first, QObject* parent)
    : QObject(parent), m_document(document), m_working(document), m_preset(std::move(first)),
      m_nudges(document, std::chrono::seconds(1))
{
    choosePreset(m_preset);
    connect(&document, &Document::changed, this, [this] {
        m_working.follow();
        follow();
    });
    connect(&document, &Document::dragBegan, this, [this] {
        const Block* opened = m_working.openedBlock();
        m_beforeDrag = {m_cues, m_range, opened != nullptr ? opened->id : CueId()};
    });
    connect(&document, &Document::dragEnded, this, [this](bool cancelled) {
        if (!cancelled)
            return;
        setRange(m_beforeDrag.range);
        m_working.open(m_beforeDrag.opened);
        m_cues = m_beforeDrag.cues;
        follow();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_formerShapes.clear();
        setRange({});
        choosePreset(show().presets.isEmpty() ? m_preset : show().presets.first());
    });
}

PresetRef Workbench::preset() const
{
    return presetIsInShow() ? show().preset(m_preset->id) : m_preset;
}

bool Workbench::presetIsInShow() const
{
    return show().preset(m_preset->id) != nullptr;
}

const Layer& Workbench::layer() const
{
    const Preset& current = *preset();
    const Layer* chosen = current.layer(m_layer);
    return chosen != nullptr ? *chosen : current.layers.front();
}

void Workbench::choosePreset(const PresetRef& preset)
{
    const PresetRef chosen = counterpartIn(show(), preset);
    m_soloing = m_soloing && chosen->id == m_preset->id;
    m_preset = chosen;
    emit changed();
}

void Workbench::chooseLayer(LayerId layer)
{
    m_layer = layer;
    emit changed();
}

void Workbench::setSoloing(bool soloing)
{
    m_soloing = soloing;
    emit changed();
}

void Workbench::selectCues(const CueSet& cues)
{
    if (cues != m_cues)
        m_nudges.end();
    m_cameraKey = {};
    m_cues = cues;
    if (const Block* block = m_working.openedBlock();
        block != nullptr && !idsOf(m_working.show().pattern(block->pattern)->cues).contains(cues))
        m_working.open({});
    forgetWhatIsGone();
    const Cue* any = m_cues.isEmpty() ? nullptr : m_working.show().cues.find(*m_cues.cbegin());
    const auto firesTheSame = [&](CueId id) {
        return m_working.show().cues.find(id)->preset() == any->preset();
    };
    if (any != nullptr && !any->isBlock() && std::ranges::all_of(std::as_const(m_cues), firesTheSame))
        choosePreset(m_working.show().preset(any->preset()));
    else
        emit changed();
}

void Workbench::selectAll()
{
    const Block* opened = m_working.openedBlock();
    selectCues(idsOf(opened != nullptr ? m_working.show().pattern(opened->pattern)->cues
                                       : m_working.show().cues.toList()));
}

void Workbench::openBlock(CueId block)
{
    m_document.cancelDrag();
    if (show().cues.find(block) == nullptr) {
        emit m_document.refused(
            tr("This block is inside a pattern. Place its pattern on its own to edit it."));
        return;
    }
    m_working.open(block);
    if (m_working.openedBlock() != nullptr)
        selectAll();
}

void Workbench::closeBlock()
{
    m_document.cancelDrag();
    if (const Block* block = m_working.openedBlock())
        selectCues({block->id});
}

const CameraKey* Workbench::cameraKey() const
{
    return m_cameraKey && m_cues.isEmpty() && show().settings.cameraMode() != CameraMode::Director
               ? cameraKeyOf(show(), m_cameraKey)
               : nullptr;
}

const Structure* Workbench::structure() const
{
    const StructureId only = m_structures.size() == 1 ? *m_structures.begin() : StructureId();
    return only && positionsOn(show(), only).contains(m_positions) ? show().structure(only) : nullptr;
}

void Workbench::selectPositions(const QSet<PositionId>& positions, const QSet<StructureId>& structures)
{
    m_positions = positions;
    m_structures = structures;
    for (const StructureId structure : std::as_const(m_structures))
        m_positions += positionsOn(show(), structure);
    emit changed();
}

void Workbench::selectCameraKey(CameraKeyId key)
{
    m_cues.clear();
    m_cameraKey = key;
    emit changed();
}

const Song* Workbench::song() const
{
    const Song* chosen = show().music.song(m_song);
    return chosen != nullptr ? chosen : show().music.songAt(0);
}

void Workbench::chooseSong(SongId song)
{
    m_song = song;
    emit changed();
}

double Workbench::landingAt(double playhead) const
{
    const std::optional<double> beat = m_snapping ? show().music.nearestBeat(playhead) : std::nullopt;
    const double period = schedule().beats().secondsIn(TimeUnit::Beats, playhead);
    return beat && std::abs(*beat - playhead) <= period ? *beat : playhead;
}

void Workbench::setRange(std::optional<Range> seconds)
{
    if (seconds)
        seconds = {std::max(0.0, seconds->min), std::min(seconds->max, limits::showSeconds)};
    m_range = seconds && seconds->max > seconds->min ? seconds : std::nullopt;
    emit rangeChanged();
}

void Workbench::selectRange(Range seconds)
{
    setRange(seconds);
    CueSet inside;
    for (const ScheduledCue* scheduled : m_working.schedule().during(seconds.min, seconds.max)) {
        if (scheduled->time >= seconds.min && scheduled->time < seconds.max)
            inside.insert(scheduled->cue);
    }
    selectCues(inside);
}

void Workbench::follow()
{
    if (m_isAddingCues)
        return;
    forgetWhatIsGone();
    emit changed();
}

void Workbench::forgetWhatIsGone()
{
    const auto isGone = [this](CueId id) { return m_working.show().cues.find(id) == nullptr; };
    if (std::ranges::any_of(std::as_const(m_cues), isGone))
        m_cues.removeIf(isGone);
    m_structures.removeIf([this](StructureId id) { return show().structure(id) == nullptr; });
    if (!m_positions.isEmpty()) {
        QSet<PositionId> left;
        for (const Position& position : show().positions)
            left.insert(position.id);
        m_positions &= left;
    }
}

bool Workbench::editPreset(const QString& label, const std::function<Failure(Preset&)>& edit)
{
    Preset edited = *preset();
    const Failure failure = edit(edited);
    if (!failure && edited == *preset())
        return true;
    if (const QString name = followingName(*preset(), edited);
        edited.name == preset()->name && name != edited.name && !m_renamed.contains(edited.id)) {
        QStringList taken = namesOf(show().presets);
        taken.removeOne(edited.name);
        edited.name = freeName(name, taken);
    }
    if (!m_document.apply(label, failure ? Result<Show>(*failure) : withPreset(show(), edited)))
        return false;
    emit presetEdited();
    return true;
}

bool Workbench::editLayer(const QString& label, const std::function<Failure(Layer&)>& edit)
{
    const Layer before = layer();
    const bool applied = editPreset(label, [&](Preset& preset) {
        Layer& edited = *preset.layer(before.id);
        const Failure failure = edit(edited);
        // A brightness that nobody has set follows the shape.
        if (edited.brightness == before.brightness && before.brightness == usualBrightness(before.shape))
            edited.brightness = usualBrightness(edited.shape);
        return failure;
    });
    if (const std::size_t type = before.shape.form.index(); type != layer().shape.form.index())
        m_formerShapes[{m_preset->id, before.id, type}] = before;
    return applied;
}

void Workbench::switchShape(std::size_t type)
{
    const auto former = m_formerShapes.find({m_preset->id, layer().id, type});
    const bool hadIt = former != m_formerShapes.end();
    const Shape shape = hadIt ? former->second.shape : Shape{newForm(type)};
    const bool needsInput = !hadIt && shape.is<form::Drawing, form::Picture, form::Model>();
    if (needsInput || type == layer().shape.form.index())
        return;
    editLayer(tr("Change shape"), [&](Layer& edited) {
        const Failure failure = shape.isOnGrid() && !hadIt ? setFormOnGrid(edited, shape.form, *preset())
                                                           : setForm(edited, shape.form);
        if (!hadIt)
            return failure;
        // What a change of shape makes automatic comes back as it was.
        const Layer& was = former->second;
        edited.stars = was.stars;
        edited.size = was.size;
        edited.scatter = was.scatter;
        edited.shape.body = was.shape.body;
        if (shape.isOwn() || layer().shape.isOwn()) {
            edited.colorBy = was.colorBy;
            edited.diameter = was.diameter;
            edited.offset = was.offset;
        }
        return failure;
    });
}

bool Workbench::renamePreset(const QString& name)
{
    Preset renamed = *preset();
    renamed.name = name.simplified();
    m_renamed.insert(renamed.id);
    return renamed == *preset() || m_document.apply(tr("Rename preset"), withPreset(show(), renamed));
}

void Workbench::addPreset(const QString& label, const Preset& preset)
{
    const PresetRef copy = copyOf(preset, preset.name);
    if (m_document.apply(label, withPreset(show(), *copy))) {
        choosePreset(copy);
        emit presetEdited();
    }
}

CueSet Workbench::selectedUses() const
{
    CueSet uses;
    for (const CueId id : m_cues) {
        if (const Cue* cue = m_working.show().cues.find(id); cue != nullptr && cue->preset() == m_preset->id)
            uses.insert(id);
    }
    return uses;
}

void Workbench::makeUnique()
{
    const PresetRef copy = copyOf(*preset(), preset()->name);
    if (m_working.apply(tr("Make unique"), withCuesFiring(m_working.show(), selectedUses(), *copy)))
        choosePreset(copy);
}

bool Workbench::addCues(const QString& label, const Result<Show>& next, const CueSet& added)
{
    m_isAddingCues = true;
    const bool applied = m_working.apply(label, next);
    m_isAddingCues = false;
    if (!applied)
        return false;
    selectCues(added);
    emit cuesPlaced();
    return true;
}

void Workbench::placeCue(PositionId position, double time)
{
    const Shot cue = newShot(m_preset->id, {}, time);
    const Result<Show> next = withPreset(m_working.show(), *preset());
    addCues(tr("Add cue"), next ? withCues(*next, {firedFrom(*next, cue, position)}) : next, {cue.id});
}

void Workbench::placeCueAt(Vec3 target, double time)
{
    const Shot cue = newShot(m_preset->id, {}, time);
    const Result<Show> next = withPreset(m_working.show(), *preset());
    addCues(tr("Add cue"), next ? withShotAimed(*next, cue, target) : next, {cue.id});
}

void Workbench::placeBlock(const Show& source, PatternId pattern, double time)
{
    const Block block{.pattern = pattern, .seed = freshSeed()};
    place(tr("Place pattern"), withCuesAdopted(m_working.show(), source, shifted({block}, time)));
}

void Workbench::placeCountdown(double end)
{
    closeBlock();
    const Result<Show> next = withCountdown(show(), layer(), end);
    addCues(tr("Add countdown"), next,
            next ? idsOf(next->cues.toList()) - idsOf(show().cues.toList()) : CueSet{});
}

void Workbench::editCues(const QString& label, const std::function<Failure(Cue&)>& edit)
{
    Failure failure;
    const Show next = withEachCue(m_working.show(), m_cues, [&](Cue& cue) {
        if (!failure)
            failure = edit(cue);
    });
    m_working.apply(label, failure ? Result<Show>(*failure) : next);
}

bool Workbench::putCues(const QString& label, const Result<QList<Cue>>& cues)
{
    return cues ? addCues(label, withCues(m_working.show(), *cues), idsOf(*cues))
                : m_working.apply(label, cues.error());
}

bool Workbench::place(const QString& label, const Result<Placed>& placed)
{
    return placed ? addCues(label, placed->show, placed->cues) : m_document.apply(label, placed.error());
}

void Workbench::changePreset(const PresetRef& preset)
{
    const PresetRef own = counterpartIn(m_working.show(), preset);
    if (m_working.apply(tr("Change preset"), withCuesFiring(m_working.show(), m_cues, *own)))
        choosePreset(own);
}

void Workbench::nudgeCues(const QList<Cue>& moved)
{
    m_nudges.edit([&] {
        if (m_working.apply(tr("Move cues"), withCues(m_working.show(), moved)))
            emit cuesPlaced();
    });
}

void Workbench::deleteCues()
{
    m_document.cancelDrag();
    m_working.apply(tr("Delete %n cue(s)", nullptr, static_cast<int>(m_cues.size())),
                    withoutCues(m_working.show(), m_cues));
}

void Workbench::copyCues()
{
    if (m_cues.isEmpty())
        return;
    m_wasCut = false;
    m_copiedFrom = m_working.show();
    m_copied = selectedCues();
    emit changed();
}

void Workbench::cutCues()
{
    m_document.cancelDrag();
    copyCues();
    deleteCues();
    m_wasCut = true;
}

void Workbench::pasteCues(double time)
{
    if (!canPaste())
        return;
    QList<Cue> cues = copiesOf(m_copied);
    // Cues that were cut are being moved, so they keep an address that no other cue has by now.
    if (m_wasCut) {
        QSet<QString> taken;
        for (const Shot& shot : shotsIn(m_working.show().cues))
            taken.insert(shot.address);
        for (qsizetype index = 0; index < cues.size(); ++index) {
            if (const Shot* cut = m_copied.at(index).shot(); cut != nullptr && !taken.contains(cut->address))
                cues[index].shot()->address = cut->address;
        }
    }
    const double later = time - std::ranges::min(cues, {}, &Cue::time).time();
    place(tr("Paste"), withCuesAdopted(m_working.show(), m_copiedFrom, shifted(cues, later)));
}

void Workbench::duplicateCues()
{
    const QList<Cue> chosen = selectedCues();
    const Range seconds = timesOf(m_working.schedule(), chosen);
    QList<Cue> copies = copiesOf(chosen);
    if (std::ranges::none_of(chosen, &Cue::isBlock)) {
        putCues(tr("Duplicate"), shifted(copies, seconds.length() + 1));
        return;
    }
    const BeatGrid& grid = m_working.schedule().beats();
    int bars = std::max(1, grid.barAt(seconds.max).bar - grid.barAt(seconds.min).bar);
    if (toMilliseconds(grid.after(seconds.min, bars, TimeUnit::Bars)) <= seconds.max)
        ++bars;
    for (Cue& copy : copies)
        copy.setTime(toMilliseconds(grid.after(copy.time(), bars, TimeUnit::Bars)));
    putCues(tr("Duplicate"), copies);
}

} // namespace kamuro
