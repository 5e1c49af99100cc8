#include "widgets/panels/selection_forms.h"

#include "core/base/tr.h"
#include "core/cues/marker_edits.h"
#include "core/music/song_edits.h"
#include "core/schedule/outward.h"
#include "core/site/camera_edits.h"
#include "core/site/position_edits.h"
#include "core/site/site_edits.h"

namespace kamuro {
namespace {

/// Binds the one object that `selected` gives, if any. `with` puts an edited one into the show.
template <class Owner>
Binding<Owner> bindingOf(Document& document, const std::function<const Owner*()>& selected,
                         const std::function<Result<Show>(const Show&, const Owner&)>& with)
{
    return {[selected] { return selected() != nullptr ? std::vector{*selected()} : std::vector<Owner>(); },
            [&document, selected, with](const QString& label, const std::function<Result<>(Owner&)>& change) {
                if (selected() == nullptr)
                    return;
                Owner edited = *selected();
                const Result<> result = change(edited);
                document.apply(label, result ? with(document.show(), edited) : Result<Show>(result.error()));
            }};
}

} // namespace

FieldForm* makeCameraKeyForm(Selection& selection)
{
    auto* form = new FieldForm(
        selection.document(), cameraKeyFields(), Section::Camera,
        bindingOf<CameraKey>(
            selection.document(), [&selection] { return selection.cameraKey(); }, withCameraKey));
    form->setHeading(Tr::tr("Camera key"));
    return form;
}

FieldForm* makeSongForm(Selection& selection)
{
    auto* form = new FieldForm(
        selection.document(), songFields(), Section::Music,
        bindingOf<Song>(selection.document(), [&selection] { return selection.song(); }, withSong));
    form->setHeading(Tr::tr("Song"));
    return form;
}

FieldForm* makeStructureForm(SiteSelection& site)
{
    auto* form = new FieldForm(
        site.document(), structureFields(), Section::Structure,
        bindingOf<Structure>(site.document(), [&site] { return site.structure(); }, withStructure));
    form->setHeading(Tr::tr("Structure"));
    return form;
}

FieldForm* makePositionForm(SiteSelection& site)
{
    Document& document = site.document();
    const auto current = [&site, &document] {
        std::vector<Position> positions;
        std::ranges::copy_if(document.show().positions, std::back_inserter(positions),
                             [&](const Position& position) {
                                 return site.structure() == nullptr && site.positions().contains(position.id);
                             });
        return positions;
    };
    const auto edit = [&site, &document](const QString& label,
                                         const std::function<Result<>(Position&)>& change) {
        Show next = document.show();
        Result<> result;
        for (Position& position : next.positions) {
            const Position old = position;
            if (result && site.positions().contains(position.id))
                result = change(position);
            position = movedTo(old, position);
        }
        document.apply(label, result ? withLeansKept(document.show(), next) : Result<Show>(result.error()));
    };
    auto* form =
        new FieldForm(document, positionFields(), Section::Position, Binding<Position>{current, edit});
    form->setHeading(Tr::tr("Position"));
    return form;
}

FieldForm* makeMarkerForm(Selection& selection)
{
    const auto with = [](const Show& show, const Marker& edited) -> Result<Show> {
        return withMarker(show, edited.movedTo(edited.time));
    };
    auto* form = new FieldForm(
        selection.document(), markerFields(), Section::Marker,
        bindingOf<Marker>(selection.document(), [&selection] { return selection.marker(); }, with));
    form->setHeading(Tr::tr("Marker and section"));
    return form;
}

FieldForm* makeGroupForm(SiteSelection& site)
{
    Document& document = site.document();
    const auto current = [&site, &document] {
        std::vector<PositionGroup> groups;
        for (const Position& position : document.show().positions) {
            const bool isSelected = site.structure() != nullptr ? position.structure == site.structure()->id
                                                                : site.positions().contains(position.id);
            if (isSelected && !position.group.isEmpty() &&
                std::ranges::count(groups, position.group, &PositionGroup::name) == 0)
                groups.push_back(document.show().groupOf(position));
        }
        return groups;
    };
    const auto edit = [current, &document](const QString& label,
                                           const std::function<Result<>(PositionGroup&)>& change) {
        Result<Show> next = document.show();
        for (PositionGroup& group : current()) {
            const Result<> result = next ? change(group) : next.error();
            next = result ? Result(withGroup(*next, group)) : result.error();
        }
        document.apply(label, next);
    };
    auto* form =
        new FieldForm(document, groupFields(), Section::Group, Binding<PositionGroup>{current, edit});
    form->setHeading(Tr::tr("Its group may fire"));
    return form;
}

FieldForm* makeTitleForm(Selection& selection)
{
    auto* form = new FieldForm(
        selection.document(), titleFields(), Section::Title,
        bindingOf<Title>(selection.document(), [&selection] { return selection.title(); }, withTitle));
    form->setHeading(Tr::tr("Title"));
    return form;
}

} // namespace kamuro
