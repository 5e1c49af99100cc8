#pragma once

#include "widgets/studio/studio_page.h"

namespace kamuro {

/// A page whose shape is read from a file.
class FilePage : public StudioPage {
    Q_OBJECT

public:
    void begin() override { follow(); }
    /// Reads a file into the current layer, or into a new preset named after it.
    bool take(const QString& path, bool asNewPreset);

protected:
    FilePage(const StudioContext& context, QAction* choose, const QString& filter);

    /// Nothing if it was cancelled.
    virtual std::optional<Result<Form>> read(const QString& path) = 0;
    void showSource(const QString& name);
    /// Whether the last file was read into the current layer.
    bool isLastRead() const
    {
        return m_readInto == std::pair(presetEditor().preset()->id, presetEditor().layer().id);
    }

    void noteRead() { m_readInto = {presetEditor().preset()->id, presetEditor().layer().id}; }

private:
    QLabel* m_source;
    std::pair<PresetId, LayerId> m_readInto;
};

} // namespace kamuro
